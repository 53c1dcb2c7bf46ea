// Only type-checked: these must compile too, with nothing more installed or configured.
export * as core from 'webmcp-adapters';
export * as client from 'webmcp-adapters/client';
export * as devtools from 'webmcp-adapters/devtools';
export * as testing from 'webmcp-adapters/testing';
