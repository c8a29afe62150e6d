/**
 * Makes the children of `shown` like those of `wanted`, and keeps every element that is in both. An element is never
 * moved, so a field keeps its text and its keyboard, and a button under a finger still takes the tap.
 */
export function morph(shown: Element, wanted: Element): void {
  let next = shown.firstChild;
  for (const node of [...wanted.childNodes]) {
    const match = matchFrom(next, node);
    if (!match) {
      shown.insertBefore(node, next);
      continue;
    }
    while (next && next !== match) next = removed(next);
    if (match instanceof Element && node instanceof Element) {
      copyAttributes(match, node);
      morph(match, node);
    } else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
    next = match.nextSibling;
  }
  while (next) next = removed(next);
}

/** Only an element with a key is looked for further on. */
function matchFrom(first: ChildNode | null, node: Node): ChildNode | undefined {
  const key = keyOf(node);
  for (let each = first; each; each = key === null ? null : each.nextSibling)
    if (each.nodeName === node.nodeName && keyOf(each) === key) return each;
  return undefined;
}

function keyOf(node: Node): string | null {
  return node instanceof Element ? node.getAttribute('data-key') : null;
}

function removed(node: ChildNode): ChildNode | null {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** The reader decides whether details are open. */
function copyAttributes(shown: Element, wanted: Element): void {
  for (const name of shown.getAttributeNames())
    if (name !== 'open' && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}
