import { useLayoutEffect } from "preact/hooks";

/** Puts a class on the page's root. With `:has()` there instead, every tap would restyle the whole page. */
export function usePageClass(name: string, wanted = true): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle(name, wanted);
    return () => classList.remove(name);
  }, [name, wanted]);
}
