import { TOPPINGS, type Cheese, type Recipe, type Sauce, type Topping } from './pizza';

/** One SVG path, in a view box from -100 to 100. */
export interface Shape {
  readonly d: string;
  readonly fill: string;
  readonly transform?: string;
}

export interface Layer {
  readonly id: string;
  readonly shapes: readonly Shape[];
}

const disc = (r: number, x = 0, y = 0): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const hole = (r: number): string =>
  `M${-r} 0a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;
const BLOB = 'M-17 -3c1-11 12-14 20-11s16 7 14 17-11 13-20 12-15-8-14-18';

const SAUCE_COLORS: Record<Sauce, string> = {
  tomato: '#cf3f27',
  cream: '#f3e0b5',
  pesto: '#739a3c',
};

const PIECES: Record<Topping | Exclude<Cheese, 'none'>, readonly Shape[]> = {
  mozzarella: [{ d: BLOB, fill: '#fff3d1' }],
  gorgonzola: [
    { d: BLOB, fill: '#fffaf0' },
    { d: disc(2, -6, -3) + disc(1.5, 5, 5) + disc(1.2, 6, -5), fill: '#7c9b92' },
  ],
  basil: [
    { d: 'M-12 0q11-14 24 0-13 14-24 0', fill: '#2f7d38' },
    { d: 'M-10 0q10-2 19 0-9 1-19 0', fill: '#8fcb7c' },
  ],
  chili: [
    { d: 'M-8-4q9 5 19-1-7 13-20 6z', fill: '#930f12' },
    { d: 'M-8-4l-1 5-4-5z', fill: '#2f7d38' },
  ],
  ham: [
    { d: 'M-11-8l20-2 3 16-21 4z', fill: '#ec9c9c' },
    { d: 'M-10-2l20-3 .5 2.5-20 3z', fill: '#fad4cf' },
  ],
  mushrooms: [
    { d: 'M-3.5 0h7l1 10h-9z', fill: '#dcc3a0' },
    { d: 'M-11 2a11 11 0 0 1 22 0z', fill: '#94704f' },
  ],
  olives: [{ d: disc(6) + hole(2.5), fill: '#2d2830' }],
  onions: [{ d: 'M-11 4a11 11 0 0 1 22 0h-3a8 8 0 0 0-16 0z', fill: '#8d4a96' }],
  peppers: [{ d: 'M-12 3q12-14 24 0l-3 3q-9-9-18 0z', fill: '#f5a623' }],
  pineapple: [{ d: 'M-8-6q8-4 16 0l-4 13h-8z', fill: '#f7c928' }],
  salami: [
    { d: disc(12), fill: '#9f2a25' },
    { d: disc(1.6, -4, -4) + disc(1.3, 5, -1) + disc(1.5, -1, 6), fill: '#e79a88' },
  ],
};

/** Spreads pieces like the seeds of a sunflower: even, and the same on every render. */
function scatter(id: keyof typeof PIECES, count: number, turn: number): Layer {
  const shapes = Array.from({ length: count }, (_, index) => {
    const distance = Math.round(65 * Math.sqrt((index + 0.5) / count));
    const transform = `rotate(${turn + index * 137.5}) translate(${distance}) rotate(${index * 71})`;
    return PIECES[id].map((shape) => ({ ...shape, transform }));
  });
  return { id, shapes: shapes.flat() };
}

export function layersOf({ sauce, cheese, toppings }: Recipe): Layer[] {
  const dough = [
    { d: disc(98), fill: '#d79a52' },
    { d: disc(92), fill: '#ecbf7d' },
  ];
  return [
    { id: 'dough', shapes: dough },
    { id: sauce, shapes: [{ d: disc(82), fill: SAUCE_COLORS[sauce] }] },
    ...(cheese === 'none' ? [] : [scatter(cheese, 13, 0)]),
    ...toppings.map((topping) => {
      const index = TOPPINGS.indexOf(topping);
      return scatter(topping, 7 + (index % 3), 25 + index * 83);
    }),
  ];
}
