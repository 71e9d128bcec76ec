import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Fighter, Stats } from '../../api/types';
import { Action } from '../../ui/action';
import { Conditions, Health, StatLine, TypeBadges } from './badges';
import { Portrait } from './sprite';

const IN_SIGHT = 0.9;

type Member = Fighter & { slot?: number; moves?: { name: string }[]; stats?: Stats };

interface Props<T> {
  title: string;
  members: T[];
  /** Marks the one that is out, or those that are picked. */
  isCurrent?: (member: T) => boolean;
  /** What pressing a member does, if anything. */
  actionFor: (member: T) => (() => void) | undefined | false;
}

export const Team = <T extends Member>({ title, members, isCurrent, actionFor }: Props<T>) => (
  <section class="party" aria-label={title}>
    <h2>{title}</h2>
    <ul>
      {members.map((member) => {
        const { slot, species, level, types, hp, status, moves, stats } = member;
        const moveNames = moves?.map(({ name }) => name).join(', ');
        return (
          <li
            key={slot ?? species}
            class={hp === 0 ? 'fainted' : undefined}
            aria-current={isCurrent?.(member)}
          >
            <Action run={actionFor(member)} title={moveNames}>
              <Portrait of={member} />
              <span class="grows">
                <span>
                  <span class="count">{slot}</span> <strong>{species}</strong>{' '}
                  <small>Lv {level}</small>
                </span>
                <span class="badges">
                  <TypeBadges types={types} />
                  <Conditions of={{ status }} />
                </span>
                <Health of={member} />
                {stats && <StatLine stats={stats} />}
                {moveNames && <small class="facts">{moveNames}</small>}
              </span>
            </Action>
          </li>
        );
      })}
    </ul>
    <MoreBelow />
  </section>
);

/** A phone draws no scrollbar, so this says that the list before it goes on. */
function MoreBelow() {
  const end = useRef<HTMLDivElement>(null);
  const [isCutOff, setCutOff] = useState(false);
  useLayoutEffect(() => {
    const last = end.current?.previousElementSibling?.lastElementChild;
    const observer = new IntersectionObserver(
      (entries) => setCutOff(entries.some(({ intersectionRatio }) => intersectionRatio < IN_SIGHT)),
      { root: end.current?.parentElement, threshold: IN_SIGHT },
    );
    if (last) observer.observe(last);
    return () => observer.disconnect();
  });
  return (
    <div class="more" ref={end} aria-hidden="true">
      {isCutOff && <span>More ↓</span>}
    </div>
  );
}
