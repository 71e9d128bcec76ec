const INGREDIENT = '(ingredient|ingr?|input|material|mat|component|part|item)';

/** The columns in their usual order, each with the labels that people give it. */
export const COLUMNS = [
  { label: 'name', spelled: /^((material|item)?name|material|item)$/ },
  { label: 'type', spelled: /^(material|item)?(type|kind|category)$/ },
  {
    label: 'first ingredient',
    spelled: new RegExp(`^((first|1st)${INGREDIENT}?|${INGREDIENT}(1|a|one))$`),
  },
  {
    label: 'second ingredient',
    spelled: new RegExp(`^((second|2nd)${INGREDIENT}?|${INGREDIENT}(2|b|two))$`),
  },
  { label: 'depth boost', spelled: /^(depth|boost|depth(boost|bonus)|bonus)(m|met(er|re)s)?$/ },
] as const;

export type Label = (typeof COLUMNS)[number]['label'];

export const LABELS = COLUMNS.map(({ label }) => label);
export const ALL_COLUMNS = `a recipe book has ${LABELS.length}: ${LABELS.join(', ')}`;
