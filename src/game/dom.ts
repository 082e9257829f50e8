/** Strings become text nodes, never markup. What is false or missing is left out. */
export type Child = Node | string | false | undefined;

/** A new element. `fields` are its properties, or just its classes. */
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

/** Wraps `show` so that it runs only when given a value other than the last. */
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

/** Whether the focus is within `element`, or would be if its window had it. */
export function holdsFocus(element: HTMLElement): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}
