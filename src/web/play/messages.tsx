import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEvent } from '../api/types';
import { notify } from '../state/notices';

interface Props {
  events: GameEvent[];
  error?: string;
  /** Said in place of the events. */
  children?: ComponentChildren;
}

/** Says what just happened, on the screen and to a screen reader. */
export function Messages({ events, error, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Where the events do not all fit, the last is the one that matters.
    box.current?.scrollTo(0, error || children ? 0 : box.current.scrollHeight);
    const top = box.current?.getBoundingClientRect().top ?? 0;
    if (error && (top < 0 || top > innerHeight)) notify(error);
  }, [error, events, Boolean(children)]);

  const notable = events.filter(({ type }) => type !== 'moved');
  const told = (notable.length > 0 ? notable : events).map(({ turn, type, message }, index) => (
    <p key={`${turn} ${index}`} data-event={type}>
      {message}{' '}
    </p>
  ));
  return (
    <div class="messages scrolls" ref={box} tabIndex={0} role="group" aria-label="Messages">
      <p class="error" role="alert">
        {error}
      </p>
      <div role="status">{children ?? (!error && told)}</div>
    </div>
  );
}
