import '@angular/compiler';
import {
  NgModule,
  provideZoneChangeDetection,
  provideZonelessChangeDetection,
} from '@angular/core';
import { ComponentFixtureAutoDetect, TestBed } from '@angular/core/testing';
import { BrowserTestingModule, platformBrowserTesting } from '@angular/platform-browser/testing';

// The browser matrix loads zone.js before this file, for the runs that have it.
const changeDetection =
  'Zone' in globalThis ? provideZoneChangeDetection() : provideZonelessChangeDetection();

@NgModule({ providers: [changeDetection, { provide: ComponentFixtureAutoDetect, useValue: true }] })
class Environment {}

TestBed.initTestEnvironment([BrowserTestingModule, Environment], platformBrowserTesting());
