/** A string becomes a text node, never markup. `false` and `undefined` are left out. */
export type Child = Node | string | false | undefined;

/** Makes an element. `fields` are its properties or, as a string, its classes. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: string | Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof fields === 'string' ? { className: fields } : fields);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Wraps `show` so that it runs only when its value differs from that of the last call. */
export function onChange<Value>(show: (value: Value) => void): (value: Value) => void {
  let last: Value;
  let shown = false;
  return (value) => {
    if (shown && value === last) return;
    last = value;
    shown = true;
    show(value);
  };
}

/** Whether the focused element of the page is inside `element`, even in a background window. */
export function holdsFocus(element: HTMLElement): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** Resolves when the browser has had time to paint. Unlike an animation frame, it does in a hidden tab too. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 8));
}
