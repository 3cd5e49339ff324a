-- Dailies and weeklies are never listed. This takes them out of the indexes of listed puzzles, and locks only their rows.
update puzzle set listed = false where listed and origin = 'challenge';
