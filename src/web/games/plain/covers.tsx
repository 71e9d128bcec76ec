export const TextCover = () => (
  <>
    <rect width="320" height="180" fill="#2a2433" />
    <g fill="none" stroke-width="8" stroke-linecap="round" stroke-linejoin="round">
      <path d="M104 48h112M104 72h72" stroke="#6f6385" />
      <path d="m104 100 20 17-20 17m38 0h30" stroke="#ffd27d" />
    </g>
  </>
);

/** Counters and cards on a table, whose colour comes from the name so that games look unlike. */
export function BoardCover({ kind }: { kind: string }) {
  const hue = new TextEncoder().encode(kind).reduce((sum, byte) => (sum * 31 + byte) % 360, 0);
  return (
    <>
      <rect width="320" height="180" fill={`hsl(${hue} 35% 28%)`} />
      <g transform="rotate(-6 125 90)">
        <path d="M74 39h102v102H74z" fill="#f6ead0" stroke="#4a3220" stroke-width="5" />
        <path
          d="M109 42h32v32h-32zM77 74h32v32H77zm64 0h32v32h-32zm-32 32h32v32h-32z"
          fill="#c49a6c"
        />
        <circle cx="125" cy="90" r="11" fill="#c4241b" />
        <circle cx="93" cy="122" r="11" fill="#241d17" />
      </g>
      <g transform="rotate(10 222 92)">
        <rect x="194" y="52" width="56" height="80" rx="6" fill="#fffdf7" />
        <path d="m222 74 13 18-13 18-13-18z" fill="#c4241b" />
      </g>
    </>
  );
}
