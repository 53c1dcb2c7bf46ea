export { provideWebMCPRouteTools } from './provide-route-tools.js';
