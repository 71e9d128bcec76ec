import type { Material, MaterialType } from '../../engines/subnautica/types';

export const MAX_MATERIALS = 1000;
export const MAX_NAME_LENGTH = 60;
export const MAX_BOOST = 1_000_000;
export const TYPES: readonly MaterialType[] = ['raw', 'advanced', 'unique'];

/**
 * A material as it was written, tidied but not yet checked. What could not be read has been
 * reported and is left out, so that one slip does not cause more faults on other lines.
 */
export type Draft = Readonly<
  Partial<Material> & Pick<Material, 'name' | 'ingredients'> & { line: number }
>;
