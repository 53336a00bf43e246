// Changes the page into new HTML, keeping the elements that stay, and with them focus and a screen reader's place.

/**
 * A control that has come to mean something else is another one.
 * @param {Node} node
 */
const identity = (node) =>
  node instanceof HTMLElement ? `${node.nodeName} ${node.id || node.dataset.action}` : node.nodeName;

/**
 * @param {Element} element
 * @param {Element} into which is used up
 */
export function morph(element, into) {
  for (const name of element.getAttributeNames()) {
    if (!into.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of into.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  const had = [...element.childNodes];
  const wanted = [...into.childNodes];
  wanted.forEach((node, i) => {
    const old = had[i];
    if (!old) element.append(node);
    else if (identity(old) !== identity(node) || old instanceof HTMLTemplateElement) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) morph(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  for (const old of had.slice(wanted.length)) old.remove();
}
