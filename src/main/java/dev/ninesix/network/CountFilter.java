package dev.ninesix.network;

import dev.ninesix.model.DigitCount;
import dev.ninesix.model.Digits;
import dev.ninesix.model.PartialMessage;
import java.util.Optional;

/** Does for a {@link DigitCount} in one pass what its diagram would do with a node for each count and cell. */
record CountFilter(DigitCount count) implements Filter {
    @Override
    public int narrow(int[] options) {
        int least = count.added() - count.length();
        int most = least;
        for (int i = 0; i < count.length(); i++) {
            least += ((options[i] & ~raising(i)) - 1) >>> 31;
            most += -(options[i] & raising(i)) >>> 31;
        }
        boolean met = false;
        boolean mayRise = false;
        boolean mayStay = false;
        for (int wanted : count.counts()) {
            met |= least <= wanted && wanted <= most;
            mayRise |= least < wanted && wanted <= most;
            mayStay |= least <= wanted && wanted < most;
        }
        for (int i = 0; !(mayRise && mayStay) && i < count.length(); i++) {
            int kept = options[i] & (mayRise ? raising(i) : ~raising(i));
            options[i] = !met ? 0 : kept == 0 ? options[i] : kept;
        }
        return 4 + count.length() / 2;
    }

    @Override
    public int fewest(int digit) {
        int fewest = count.counts().getFirst();
        return count.digits() == Digits.mask(digit) && fewest <= count.added() ? fewest : 0;
    }

    @Override
    public int alike(int entry, int digit) {
        return (count.digits() & digit) != 0 ? count.digits() : ~count.digits();
    }

    @Override
    public Optional<PartialMessage> whyNot(int[] options) {
        return count.whyNot(options);
    }

    /** The digits with which a cell leaves the count higher than with the others. */
    private int raising(int entry) {
        return entry < count.added() ? count.digits() : ~count.digits();
    }

    @Override
    public int needed() {
        return fewest(Digits.lowest(count.digits())) > 0 ? count.digits() : 0;
    }
}
