import { lazy, type ComponentType } from 'react';

/** `lazy` for a component that is a named export. */
export function lazyExport<Name extends string, Props extends object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({ default: (await load())[name] }));
}
