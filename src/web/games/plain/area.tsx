import { useRef, useState } from 'preact/hooks';
import type { BoardArea } from '../../api/types';

interface Props {
  area: BoardArea;
  /** The ids of the cells that are chosen, that can come next, and that can begin a move. */
  chosen: string[];
  next: Set<string>;
  first: Set<string>;
  choose: (id: string) => void;
}

const letters = new Intl.Segmenter();
const lengthOf = (text: string) => [...letters.segment(text)].length;

/** A grid or a row of cards. It is one stop for Tab, and the arrows move within it. */
export function Area({ area, chosen, next, first, choose }: Props) {
  const { label, style, cells, isChequered } = area;
  const columns = Math.max(1, (style === 'squares' ? area.columns : undefined) ?? cells.length);
  const [focused, setFocused] = useState<number>();
  const tabStop =
    focused !== undefined && focused < cells.length
      ? focused
      : Math.max(
          0,
          cells.findIndex(({ id }) => next.has(id)),
        );

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const step = new Map(Object.entries(steps)).get(event.key);
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[tabStop + step]?.focus();
  }

  // A double click would play twice against a bot, or choose a cell and let it go. A phone also
  // counts quick taps on neighbouring cells as one, and those are a move.
  const lastClicked = useRef<EventTarget | null>(null);
  function onClick({ detail, currentTarget }: MouseEvent, id: string) {
    if (detail < 2 || currentTarget !== lastClicked.current) choose(id);
    lastClicked.current = currentTarget;
  }

  const longest = Math.max(1, ...cells.map(({ text }) => lengthOf(text)));
  const isDark = (index: number) => (Math.floor(index / columns) + (index % columns)) % 2 === 1;
  return (
    <div
      class={`area ${style}`}
      role="group"
      aria-label={label}
      style={{
        '--columns': columns,
        '--rows': Math.ceil(cells.length / columns),
        '--longest': longest,
      }}
    >
      <h2 aria-hidden="true">{label}</h2>
      <div class="frame">
        <div class={isChequered ? 'cells is-chequered' : 'cells'} onKeyDown={onKeyDown}>
          {cells.map(({ id, text, label: name, colour, fill, isMarked }, index) => (
            <button
              // By its place, so that the focus stays in a hand when a card leaves it.
              key={index}
              type="button"
              class={isChequered && isDark(index) ? 'cell is-dark' : 'cell'}
              data-colour={colour}
              data-fill={fill}
              data-next={next.has(id) || undefined}
              data-marked={isMarked || undefined}
              tabIndex={index === tabStop ? 0 : -1}
              aria-pressed={chosen.includes(id) || undefined}
              aria-disabled={!next.has(id) && !first.has(id) && !chosen.includes(id)}
              onFocus={() => setFocused(index)}
              onClick={(click) => onClick(click, id)}
            >
              <span aria-hidden="true">{text}</span>
              <span class="unseen">{isMarked ? `${name}, last move` : name}</span>
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
