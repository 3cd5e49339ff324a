package dev.ninesix.challenge;

/** One line of a leaderboard. Ranks run from 1, and none is shared. */
public record Standing(int rank, Player player, Place place) {}
