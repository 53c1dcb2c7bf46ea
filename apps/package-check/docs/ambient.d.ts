// An example may import a component that its page does not show.
declare module '*.vue' {
  const component: import('vue').DefineComponent;
  export default component;
}
