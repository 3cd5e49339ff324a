package dev.ninesix.solve.hex;

import dev.ninesix.network.hex.CliqueCover;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;

/**
 * Counts the room left for the numbers that share a digit. Their places split into groups of mutually connected hexagons,
 * each with room for one. Fewer groups than numbers is a dead end. With exactly as many, every group takes one: a hexagon
 * alone in its group must, and a hexagon connected to a whole group cannot.
 */
final class DigitRoomPropagator {
    /** One place in three is free of the others on any board without connectors, so more places leave room to spare. */
    private static final int PLACES_PER_NUMBER = 3;

    private final HexNetwork network;
    private final HexDomains domains;
    private final CliqueCover cover;
    private final int[] places;

    DigitRoomPropagator(HexNetwork network, HexDomains domains) {
        this.network = network;
        this.domains = domains;
        this.cover = new CliqueCover(network);
        this.places = new int[network.size()];
    }

    boolean narrow(HexPropagation state) {
        for (int digit = 0; digit < HexNetwork.DIGITS; digit++) {
            long[] withDigit = network.withDigit(digit);
            int numbers = domains.countAmong(domains.unplaced(), withDigit);
            if (numbers >= 2 && !narrow(state, withDigit, numbers)) {
                return false;
            }
        }
        return true;
    }

    private boolean narrow(HexPropagation state, long[] withDigit, int numbers) {
        int count = 0;
        long links = 0;
        state.worked((long) state.openCount() * withDigit.length);
        for (int i = 0; i < state.openCount(); i++) {
            int cell = state.open(i);
            if (domains.countAmong(cell, withDigit) > 0) {
                if (count == PLACES_PER_NUMBER * numbers) {
                    return true;
                }
                places[count++] = cell;
                links += network.neighbours(cell).length;
            }
        }
        int groups = cover.split(places, count);
        state.worked((long) groups * count / 2 + 3 * links);
        if (groups == numbers) {
            for (int group = 0; group < groups; group++) {
                claim(state, group, withDigit);
            }
        }
        return groups >= numbers;
    }

    private void claim(HexPropagation state, int group, long[] withDigit) {
        int member = cover.member(group, 0);
        if (cover.size(group) == 1 && domains.keepAll(member, withDigit)) {
            state.changed(member);
        }
        for (int cell : network.neighbours(member)) {
            if (state.isOpen(cell) && cover.seesAll(cell, group) && domains.removeAll(cell, withDigit)) {
                state.changed(cell);
            }
        }
    }
}
