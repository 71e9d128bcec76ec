import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  note?: string;
  children: ComponentChildren;
}

export const Panel = ({ title, note, children }: Props) => (
  <section class="panel" aria-label={title}>
    <header>
      <h2>{title}</h2>
      {note && <span class="quiet">{note}</span>}
    </header>
    {children}
  </section>
);
