import {
  type ComponentType,
  createElement,
  type ReactNode,
  startTransition,
  useLayoutEffect,
  useState,
} from "react";

type Arrival<Module> = { readonly module: Module } | { readonly error: unknown };

interface PartOptions<Props> {
  /** Drawn in its place until its code has come. */
  readonly Waiting?: ComponentType<Props>;
  /** If its code cannot be fetched, it draws nothing instead of throwing. */
  readonly isOptional?: boolean;
}

/**
 * Components whose code comes later: when `fetch` is called, or else when one is first drawn.
 * React's own `lazy` holds a component back for 300 ms, however soon its code arrives.
 */
export function lazyModule<Module>(load: () => Promise<Module>) {
  let known: Arrival<Module> | undefined;
  const fetch = () =>
    load().then(
      (module) => (known = { module }),
      (error: unknown) => ({ error }),
    );
  function part<Props extends object>(
    pick: (module: Module) => ComponentType<Props>,
    { Waiting, isOptional }: PartOptions<Props> = {},
  ): ComponentType<Props> {
    return function Lazy(props) {
      const [arrival, setArrival] = useState(known);
      useLayoutEffect(() => {
        // As a transition, a big first drawing is made in slices.
        if (!arrival) void fetch().then((result) => startTransition(() => setArrival(result)));
      }, [arrival]);
      if (!arrival) return Waiting && <Waiting {...props} />;
      if ("error" in arrival) {
        if (isOptional) return null;
        throw arrival.error;
      }
      return createElement(pick(arrival.module), props);
    };
  }
  return { fetch, part };
}

/** The same, for a module whose default export is its one component. */
export function lazy<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
  waiting?: ReactNode,
): ComponentType<Props> {
  return lazyModule(load).part((module) => module.default, { Waiting: () => waiting });
}
