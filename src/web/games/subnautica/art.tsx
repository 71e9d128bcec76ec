export const Diver = () => (
  <>
    <linearGradient id="beam">
      <stop stop-color="#fff6c9" stop-opacity="0.4" />
      <stop offset="1" stop-color="#fff6c9" stop-opacity="0" />
    </linearGradient>
    <path d="M20-2 78-20v44L20 6z" fill="url(#beam)" />
    <path
      d="M-6 2l-12-3-9 2M-6 4l-11 5-9-1"
      fill="none"
      stroke="#e8743b"
      stroke-width="5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <path
      d="m-27 1-11-5 1 9zM-26 8l-12-2 3 9z"
      fill="#ffd27d"
      stroke="#ffd27d"
      stroke-linejoin="round"
    />
    <rect x="-9" y="-9" width="18" height="7" rx="3.5" fill="#e6f1f2" />
    <rect x="-10" y="-3" width="24" height="11" rx="5.5" fill="#ff8a4c" />
    <path
      d="m7 5 4 7h7"
      fill="none"
      stroke="#e8743b"
      stroke-width="4"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <circle cx="18" cy="0" r="8" fill="#ffd27d" />
    <circle cx="20" cy="0" r="4.5" fill="#0c3a52" />
    <g fill="none" stroke="#d6f6ff" opacity="0.7">
      <circle cx="24" cy="-14" r="1.6" />
      <circle cx="20" cy="-22" r="2.4" />
    </g>
  </>
);

export const Seabed = () => (
  <svg class="seabed" viewBox="0 0 900 96" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
    <path
      d="M846 96q-14-22 0-42t0-44M868 96q12-16 0-32t2-30M824 96q8-12 0-22t0-20M430 96q-10-14 0-28t-2-26M448 96q8-10 0-20t2-18"
      fill="none"
      stroke="#2f9e7c"
      stroke-width="6"
      stroke-linecap="round"
    />
    <path
      d="M690 84V56m0 16-14-8V52m14 14 13-8V44"
      fill="none"
      stroke="#e8747f"
      stroke-width="6"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <path d="M60 96q160-26 330-12t290-8 220 2v18z" fill="#020a18" />
  </svg>
);

export const Trophy = () => (
  <g transform="translate(92 48) scale(1.7)">
    <Diver />
  </g>
);

const SHOAL = [
  [244, 40],
  [266, 52],
  [240, 60],
  [286, 38],
];

export const Cover = () => (
  <>
    <linearGradient id="sea" x2="0" y2="1">
      <stop stop-color="#2ba7b4" />
      <stop offset="1" stop-color="#082a4a" />
    </linearGradient>
    <rect width="320" height="180" fill="url(#sea)" />
    <path d="M60 0h34L50 180H0zM150 0h22l-10 180h-50z" fill="#fff" opacity="0.07" />
    <path
      d="M26 180q-14-24 0-46t0-46M46 180q12-18 0-34t2-32M290 180q-12-20 0-38t-2-38"
      fill="none"
      stroke="#2f9e7c"
      stroke-width="6"
      stroke-linecap="round"
    />
    <path d="M0 168q60-18 130 0t190-8v20H0z" fill="#061d35" />
    {SHOAL.map((place) => (
      <path d={`M${place.join()}q7-7 14 0l5-4v8l-5-4q-7 7-14 0z`} fill="#ffd27d" />
    ))}
    <g transform="translate(140 92) rotate(14) scale(1.8)">
      <Diver />
    </g>
  </>
);
