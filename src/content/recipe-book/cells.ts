import { formatCount, quote } from '../../common/fault';
import { looks, visible } from '../../common/names';
import type { Material } from '../../engines/subnautica/types';
import { type Report } from '../report';
import { MAX_BOOST, TYPES } from './draft';

/** The ways to write "no ingredient" and "no boost". */
export const meansNothing = (cell: string): boolean =>
  /^(|[-–—]|none|0+([.,]0+)?(e[+-]?0+)?)$/i.test(cell);

export function typeNamed(cell: string): Material['type'] | undefined {
  const folded = looks(cell);
  return TYPES.find((type) => type === folded);
}

export function readType(cell: string, line: number, report: Report): Material['type'] | undefined {
  const type = typeNamed(cell);
  if (!type) report.fault(`The type is ${quote(cell)}; write raw, advanced or unique.`, line);
  return type;
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export const escapeName = (name: string): string => name.replace(/^(?=[-=+@'－＝＋＠])/, "'");

export const unescapeName = (cell: string): string => cell.replace(/^'(?=[-=+@'－＝＋＠])/, '');

/** Digits in groups of three, then perhaps zeros after a different mark: `1,000.00`, `1 000,0`. */
const GROUPED_NUMBER = /^\+?([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3}){0,3})(?:(?!\2)[.,]0+)?$/;
const PLAIN_NUMBER = /^\+?(\d+)(?:[.,]0+)?$/;
/** `2.00E+02`. It has no groups of digits, so either mark is the decimal one. */
const SCIENTIFIC_NUMBER = /^\+?\d+([.,]\d+)?e[+-]?\d+$/i;

export function readBoost(
  written: string,
  delimiter: string,
  line: number,
  report: Report,
): number | undefined {
  const cell = visible(written).trim();
  if (meansNothing(cell)) return 0;
  if (SCIENTIFIC_NUMBER.test(cell)) {
    return checkBoost(Number(cell.replace(',', '.')), cell, line, report);
  }
  const [, units, mark, thousandths] = /^\+?([1-9]\d{0,2})([.,])(\d{3})$/.exec(cell) ?? [];
  // Files have semicolons where the comma is the decimal mark.
  if (units && thousandths && (mark === '.' || delimiter === ';')) {
    const grouped = units + thousandths;
    report.fault(
      `The boost ${quote(cell)} could mean ${grouped} or ${Number(`${units}.${thousandths}`)}; write a whole number in digits alone.`,
      line,
    );
    return undefined;
  }
  const digits = (GROUPED_NUMBER.exec(cell) ?? PLAIN_NUMBER.exec(cell))?.[1];
  return checkBoost(digits ? Number(digits.replace(/\D/g, '')) : NaN, cell, line, report);
}

export function checkBoost(
  boost: number,
  written: string,
  line: number,
  report: Report,
): number | undefined {
  if (Number.isInteger(boost) && boost >= 0 && boost <= MAX_BOOST) return Math.abs(boost);
  report.fault(
    `The boost is ${quote(written)}; write a whole number from 0 to ${formatCount(MAX_BOOST)}, in digits alone.`,
    line,
  );
  return undefined;
}
