import type { Position } from '../../api/types';

/** By place alone, since nothing may set the kitten apart. */
export const colorOf = ({ x, y }: Position) => `hsl(${(x * 67 + y * 139) % 360} 90% 74%)`;

export const Robot = () => (
  <>
    <path d="M0-6v-4" stroke="#f3ead9" stroke-width="1.5" />
    <circle cy="-11" r="2" fill="#ff7d6b" />
    <rect x="-9" y="-7" width="18" height="16" rx="4" fill="#f3ead9" />
    <rect x="-6.5" y="-4" width="13" height="7" rx="3" fill="#1a1512" />
    <path d="M-3-.5h0M3-.5h0" stroke="#7df0d0" stroke-width="3" stroke-linecap="round" />
    <path d="M-3 6h6" stroke="#1a1512" stroke-linecap="round" />
  </>
);

export const Key = () => (
  <g fill="none" stroke="#ffc94d" stroke-width="2" stroke-linecap="round">
    <circle cy="-4.5" r="3.5" />
    <path d="M0-1v9h3.5M0 4.5h3" />
  </g>
);

export const Door = () => (
  <>
    <path d="M-7 10V-3a7 7 0 0 1 14 0v13z" fill="#d9704a" />
    <circle r="2.2" fill="#1a1512" />
    <path d="M0 0v5" stroke="#1a1512" stroke-width="2" />
  </>
);

const Kitten = () => (
  <>
    <path
      d="M-9-1v-10l6 4h6l6-4v10c2 7-3 10-9 10s-11-3-9-10z"
      fill="#ffb066"
      stroke="#ffb066"
      stroke-linejoin="round"
    />
    <g fill="none" stroke-linecap="round" stroke-width="0.9">
      <path d="M-6 0q2-2.5 4 0M2 0q2-2.5 4 0M-3 4.5q1.5 2 3-1 1.5 3 3 1" stroke="#1a1512" />
      <path d="m-8 3-5-1m5 3-5 1M8 3l5-1M8 5l5 1" stroke="#f3ead9" stroke-width="0.6" />
    </g>
  </>
);

export const Trophy = () => (
  <>
    <g transform="translate(42 46) scale(3)">
      <Robot />
    </g>
    <path d="M100 52c-26-16-8-34 0-20 8-14 26 4 0 20z" fill="#ff7d8f" />
    <g transform="translate(158 46) scale(3)">
      <Kitten />
    </g>
  </>
);

const CLUTTER = [
  [44, 56, '&'],
  [104, 44, '?'],
  [52, 132, 'Q'],
  [150, 140, '~'],
  [236, 46, '$'],
  [284, 72, 'k'],
  [232, 136, '}'],
  [280, 130, '*'],
  [160, 52, '7'],
] as const;

export const Cover = () => (
  <g class="level">
    <rect width="320" height="180" fill="#1a1512" />
    <path class="walls" d="M200 66V18H18v144h182v-48m0-96h102v144H200" />
    {CLUTTER.map(([x, y, glyph]) => (
      <text x={x} y={y} fill={colorOf({ x, y })}>
        {glyph}
      </text>
    ))}
    <circle cx="104" cy="96" r="40" fill="#ffd27d" opacity="0.12" />
    <g transform="translate(104 98) scale(2.4)">
      <Robot />
    </g>
    <g transform="translate(164 94) scale(1.4)">
      <Key />
    </g>
    <g transform="translate(200 90) scale(1.6)">
      <Door />
    </g>
  </g>
);
