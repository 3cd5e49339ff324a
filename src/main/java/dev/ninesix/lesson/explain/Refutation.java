package dev.ninesix.lesson.explain;

import dev.ninesix.model.PartialMessage;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Why a clue could not be met once something is supposed. What that is comes later, so equal ones can be told together. */
sealed interface Refutation {
    Explanation about(Term supposed);

    /** It fails at once, for these reasons. */
    record Direct(PartialMessage verdict, Explanation reasons) implements Refutation {
        static Direct of(String key, Term... arguments) {
            return of(new PartialMessage(key, arguments));
        }

        static Direct of(PartialMessage verdict) {
            return new Direct(verdict, Explanation.NONE);
        }

        @Override
        public Explanation about(Term supposed) {
            return Explanation.of(verdict.about(supposed)).then(reasons);
        }
    }

    /** It fails whichever of some further entries is right. */
    record ByCases(List<Case> cases) implements Refutation {
        @Override
        public Explanation about(Term supposed) {
            Map<Direct, List<Term>> alike = new LinkedHashMap<>();
            cases.forEach(each -> alike.computeIfAbsent(each.failure, unseen -> new ArrayList<>())
                    .add(Term.and(each.entries)));
            return Explanation.of("refute.cases", supposed, Term.number(cases.size()))
                    .then(Explanation.of(alike.entrySet().stream()
                            .map(each ->
                                    each.getKey().about(Term.name("term.adding", alternatives(each.getValue()))))));
        }
    }

    record Case(List<Term> entries, Direct failure) {
        Case after(List<Term> earlier) {
            return new Case(Stream.concat(earlier.stream(), entries.stream()).toList(), failure);
        }
    }

    default List<Case> asCases() {
        return switch (this) {
            case Direct direct -> List.of(new Case(List.of(), direct));
            case ByCases several -> several.cases;
        };
    }

    /** Such as "5 or 6 in R1C1, or 2 in R1C3,", to stand at the head of a sentence. */
    static Term alternatives(List<Term> items) {
        return Term.name("term.alternatives", Term.list(Term.Conjunction.OR_ELSE, items));
    }
}
