import { Fragment, isVNode, Teleport, type VNode } from 'vue';

function childrenOf({ component, suspense, children }: VNode): VNode[] {
  const inner = component?.subTree ?? suspense?.activeBranch;
  return inner ? [inner] : Array.isArray(children) ? children.filter(isVNode) : [];
}

function topElements(vnode: VNode): Element[] {
  if (vnode.component || vnode.suspense) return childrenOf(vnode).flatMap(topElements);
  // Vue does not keep the element of a static child up to date, but it does a fragment's two ends.
  const last = vnode.type === Fragment ? vnode.anchor : vnode.el;
  const elements: Element[] = [];
  for (let node = vnode.el as Node | null; node; node = node === last ? null : node.nextSibling) {
    if (node.nodeType === 1) elements.push(node as Element);
  }
  return elements;
}

function teleported(vnode: VNode): Element[] {
  const children = childrenOf(vnode);
  const own = (vnode.type as unknown) === Teleport ? children.flatMap(topElements) : [];
  return [...own, ...children.flatMap(teleported)];
}

/**
 * The outermost elements that a tree has rendered, in its place or through a `Teleport`. One that
 * renders nothing stands for the form that it is in.
 */
export function renderedRoots(tree: VNode | undefined): Element[] {
  const roots = tree ? [...topElements(tree), ...teleported(tree)] : [];
  const form = !roots.length && (tree?.el as Node | null)?.parentElement?.closest('form');
  return form ? [form] : roots;
}
