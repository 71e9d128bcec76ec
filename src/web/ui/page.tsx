import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SITE_TITLE } from '../site';

interface Props {
  title?: string;
  class: string;
  'data-kind'?: string;
  children: ComponentChildren;
}

/** Takes the focus on arrival, and again whenever the focused control is taken off the page. */
export function Page({ title, children, ...rest }: Props) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${SITE_TITLE}` : SITE_TITLE;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  });
  return (
    <main {...rest} ref={main} tabIndex={-1}>
      {children}
    </main>
  );
}
