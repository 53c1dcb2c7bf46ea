import { Pipe, type PipeTransform } from '@angular/core';
import { formatPrice } from '@workspace/pizzeria';

@Pipe({ name: 'price' })
export class PricePipe implements PipeTransform {
  transform(amount: number): string {
    return formatPrice(amount);
  }
}
