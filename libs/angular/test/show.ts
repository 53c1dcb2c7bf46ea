import { TestBed } from '@angular/core/testing';

/** Renders a component in an application with these providers. */
export function show(component, ...providers) {
  TestBed.configureTestingModule({ providers });
  const fixture = TestBed.createComponent(component);
  return { fixture, page: fixture.componentInstance, element: fixture.nativeElement };
}
