import { afterRenderEffect, Component, inject, viewChild, type ElementRef } from '@angular/core';
import { Confirmations } from './confirmations';

@Component({
  selector: 'app-confirm-dialog',
  template: `
    <dialog
      #dialog
      role="alertdialog"
      aria-labelledby="confirm-title"
      aria-describedby="confirm-message"
      (cancel)="question()?.answer(false)"
    >
      @if (question(); as question) {
        <div class="stack">
          <h2 id="confirm-title">{{ question.title }}</h2>
          <p id="confirm-message">{{ question.message }}</p>
          <div class="row end">
            <!-- "No" comes first and so takes the focus: a stray Enter agrees to nothing. -->
            <button type="button" (click)="question.answer(false)">No</button>
            <button type="button" class="primary" (click)="question.answer(true)">Yes</button>
          </div>
        </div>
      }
    </dialog>
  `,
})
export class ConfirmDialog {
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  protected readonly question = inject(Confirmations).current;

  constructor() {
    // Reopening for each question resets the focus and has it announced.
    afterRenderEffect(() => {
      const dialog = this.dialog().nativeElement;
      dialog.close();
      if (this.question()) dialog.showModal();
    });
  }
}
