package dev.wits.protocol.why;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Decision.Score;
import dev.wits.schema.xml.Element;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains the latest decisions of an agent's utility selectors and pickers. */
record ScoreExplainer(NodeIndex index, AgentState mind) {
    private static final int MOST_NAMED = 3;
    private static final MathContext DIGITS = new MathContext(3);
    private static final Comparator<Choice> WORST_FIRST = Comparator.comparing(Choice::chosen)
            .thenComparing(choice -> choice.score() > 0)
            .thenComparingDouble(Choice::rank)
            .thenComparingDouble(Choice::score);

    /** Explains a target, or a consideration or a filter. */
    Why about(Element element) {
        if (element.has(Trait.TARGET)) {
            return ofPicker(element);
        }
        String key = index.keyOf(element);
        List<Choice> choices = mind.decisions().stream()
                .flatMap(decision -> decision.choices().stream())
                .toList();
        if (element.is(ScoringParts.FILTER)) {
            return Why.of(NodeIndex.label(element) + " ruled out "
                            + choices.stream()
                                    .filter(choice -> key.equals(choice.filter()))
                                    .count() + " of the latest candidates.")
                    .and(new Why(
                            reasonsAmong(choices.stream().filter(choice -> key.equals(choice.filter()))), null, null));
        }
        return choices.stream()
                .sorted(WORST_FIRST.reversed())
                .flatMap(choice -> choice.scores().stream()
                        .filter(score -> score.consideration().equals(key))
                        .map(score ->
                                Why.of(index.label(key) + outcome(score) + ".").and(partsOf(score, choice))))
                .findFirst()
                .orElseGet(() -> Why.of(NodeIndex.label(element) + " has not been scored."));
    }

    boolean wasNotScored(Element option) {
        return bestOf(option)
                .filter(choice -> choice.score() > 0 || !choice.scores().isEmpty())
                .isEmpty();
    }

    boolean wasChosen(Element option) {
        return bestOf(option).filter(Choice::chosen).isPresent();
    }

    Why ofWinner(Element option) {
        Choice own = bestOf(option).orElse(null);
        if (own == null) {
            return new Why(List.of(), null, null);
        }
        String score = "It scored " + number(own.score());
        return Why.of(rivalsOf(option)
                        .max(WORST_FIRST)
                        .map(next ->
                                score + ", against " + number(next.score()) + " for " + name(next) + upset(own, next))
                        .orElse(score)
                + ".");
    }

    /** Says what settled it, where the scores alone did not. */
    private static String upset(Choice winner, Choice next) {
        if (next.score() > 0 && winner.rank() > next.rank()) {
            return ", and has the higher rank: " + number(winner.rank()) + " against " + number(next.rank());
        }
        boolean wasAhead = next.score() > winner.score() || (next.score() > 0 && next.rank() > winner.rank());
        return wasAhead ? ", which lost the draw or could not start" : "";
    }

    Why ofLoser(Element option) {
        Choice own = bestOf(option).orElse(null);
        if (own == null) {
            return option.child(ScoringParts.TARGET)
                    .map(target -> Why.of("It had no target.").then(ofPicker(target), index.keyOf(target)))
                    .orElseGet(() -> Why.of("It has not been scored."));
        }
        Choice winner = rivalsOf(option).filter(Choice::chosen).findFirst().orElse(null);
        if (winner != null && own.score() > 0 && winner.rank() > own.rank()) {
            return Why.of(name(winner) + " has the higher rank: " + number(winner.rank()) + " against "
                            + number(own.rank()) + ".")
                    .blaming(winner.option());
        }
        String score = "It scored " + number(own.score())
                + (winner == null ? "" : ", against " + number(winner.score()) + " for " + name(winner));
        if (winner != null && own.score() >= winner.score()) {
            return Why.of(score
                    + (own.score() > winner.score()
                            ? ", and lost the draw or could not start."
                            : ", and a tie goes to the first."));
        }
        return Why.of(score + ".").and(weakest(own));
    }

    /** Names the consideration that took most away. One that only adds or ranks counts when nothing multiplies. */
    private Why weakest(Choice choice) {
        return choice.scores().stream()
                .filter(score -> score.score() < 1 && score.within() == null)
                .min(Comparator.comparing((Score score) -> !multiplies(score)).thenComparingDouble(Score::score))
                .map(score -> Why.of("It lost most by " + index.label(score.consideration()) + ", which"
                                + outcome(score) + ".")
                        .then(partsOf(score, choice), score.consideration()))
                .orElseGet(() -> Why.of("No consideration lowered it, so its Weight is the smaller."));
    }

    /** Lists the scores inside a consideration, and theirs in turn, and blames the one that decided it. */
    private Why partsOf(Score whole, Choice choice) {
        List<Score> parts = partsIn(whole, choice.scores());
        if (parts.isEmpty()) {
            return new Why(List.of(), null, null);
        }
        String list = parts.stream()
                .map(part -> index.label(part.consideration()) + outcome(part))
                .collect(Collectors.joining("; "));
        Why answer = Why.of("In " + index.label(whole.consideration()) + ", " + list + ".");
        Score decider = deciderOf(whole, parts);
        String culprit = decider.consideration();
        for (Score part : parts) {
            Why inner = partsOf(part, choice);
            answer = answer.and(inner);
            culprit = part.equals(decider) && inner.culprit() != null ? inner.culprit() : culprit;
        }
        return answer.blaming(culprit);
    }

    /** A whole's parts come before it. A named one may be used twice, so they begin after its previous use. */
    @SuppressWarnings("ReferenceEquality") // Two uses may score alike.
    private static List<Score> partsIn(Score whole, List<Score> all) {
        List<Score> parts = new ArrayList<>();
        for (Score score : all) {
            if (score == whole) {
                break;
            } else if (score.consideration().equals(whole.consideration())) {
                parts.clear();
            } else if (whole.consideration().equals(score.within())) {
                parts.add(score);
            }
        }
        return parts;
    }

    private Score deciderOf(Score whole, List<Score> parts) {
        boolean takesLowest = index.find(whole.consideration())
                .map(element -> meant(element, "ConsiderationName", Trait.CONSIDERATION))
                .filter(element -> element.is(BuiltInType.ALL_OF))
                .isPresent();
        Comparator<Score> byScore = Comparator.comparingDouble(Score::score);
        // A fault ends the scoring, so it is the last part that lacks an input.
        return parts.stream()
                .filter(part -> whole.input() == null && part.input() == null)
                .reduce((earlier, later) -> later)
                .orElseGet(() -> Collections.min(parts, takesLowest ? byScore : byScore.reversed()));
    }

    /** Returns the definition that a reference names, or else the element itself. */
    private Element meant(Element element, String attribute, Trait kind) {
        return index.named(element.value(attribute)).stream()
                .filter(named -> named.has(kind))
                .findFirst()
                .orElse(element);
    }

    /** Says of each target that a {@code First} has tried whether it found something, and why. */
    private Why ofFirst(Decision decision) {
        Why answer = new Why(List.of(), null, null);
        for (int i = 0; i < decision.choices().size(); i++) {
            Choice tried = decision.choices().get(i);
            String key = String.valueOf(tried.option());
            answer = answer.and("Target " + (i + 1) + ", " + index.label(key)
                    + (tried.chosen() ? ", found something." : ", found nothing."));
            Optional<Element> picker = index.find(key)
                    .filter(target -> mind.decision(index.keyOf(meant(target, "TargetName", Trait.TARGET)))
                            .isPresent());
            answer = picker.isPresent() ? answer.and(ofPicker(picker.get())) : answer;
        }
        return answer;
    }

    private boolean multiplies(Score score) {
        String use = index.find(score.consideration())
                .map(element -> element.value("As"))
                .orElse("");
        return use.isEmpty() || use.equalsIgnoreCase("Multiplier");
    }

    private Why ofPicker(Element target) {
        Element picker = meant(target, "TargetName", Trait.TARGET);
        Decision decision = mind.decision(index.keyOf(picker)).orElse(null);
        if (decision == null) {
            return Why.of(NodeIndex.label(picker) + " has weighed no candidates.");
        }
        if (picker.is(BuiltInType.FIRST)) {
            return ofFirst(decision);
        }
        List<String> sentences = new ArrayList<>();
        Optional<Choice> best =
                decision.choices().stream().filter(choice -> choice.score() > 0).max(WORST_FIRST);
        int all = decision.choices().size() + decision.more();
        sentences.add("Of " + all + (all == 1 ? " candidate, " : " candidates, ")
                + best.map(choice -> name(choice) + (choice.chosen() ? " was picked" : " was the best") + ", with "
                                + number(choice.score()))
                        .orElse("none would do")
                + ".");
        Map<String, Long> filters = decision.choices().stream()
                .flatMap(choice -> Stream.ofNullable(choice.filter()))
                .collect(Collectors.groupingBy(filter -> filter, LinkedHashMap::new, Collectors.counting()));
        filters.forEach(
                (filter, count) -> sentences.add("The filter " + index.label(filter) + " ruled out " + count + "."));
        sentences.addAll(reasonsAmong(decision.choices().stream()));
        Why answer = new Why(sentences, null, null);
        Optional<Choice> zero = decision.choices().stream()
                .filter(choice -> best.isEmpty() && choice.filter() == null)
                .findFirst();
        return zero.map(choice -> answer.and(name(choice) + " scored 0.").and(weakest(choice)))
                .orElse(answer);
    }

    /** Gives a sentence for each reason that filters gave, with the first few candidates that it was for. */
    private List<String> reasonsAmong(Stream<Choice> choices) {
        Map<String, List<String>> names = new LinkedHashMap<>();
        choices.filter(choice -> choice.reason() != null)
                .forEach(choice -> names.computeIfAbsent(choice.reason(), unused -> new ArrayList<>())
                        .add(name(choice)));
        List<String> sentences = new ArrayList<>();
        names.forEach((reason, all) -> {
            String more = all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "";
            sentences.add(reason + ": " + String.join(", ", all.subList(0, Math.min(MOST_NAMED, all.size()))) + more
                    + ".");
        });
        return sentences;
    }

    private Stream<Choice> choicesBeside(Element option) {
        Element selector = new SetExplainer(index, mind).userOf(option.parent().orElseThrow());
        return mind.decision(index.keyOf(selector)).stream().flatMap(decision -> decision.choices().stream());
    }

    private Optional<Choice> bestOf(Element option) {
        return choicesBeside(option)
                .filter(choice -> index.keyOf(option).equals(choice.option()))
                .max(WORST_FIRST);
    }

    private Stream<Choice> rivalsOf(Element option) {
        return choicesBeside(option).filter(choice -> !index.keyOf(option).equals(choice.option()));
    }

    private String name(Choice choice) {
        String option = choice.option();
        Decision.Candidate candidate = choice.candidate();
        return option != null ? index.label(option) : candidate == null ? "" : candidate.name();
    }

    private static String outcome(Score score) {
        Double input = score.input();
        return (input == null ? " had a fault, or no finite input," : " measured " + number(input)) + " and scored "
                + number(score.score());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(Math.abs(value) < 1000 ? DIGITS : MathContext.DECIMAL32)
                .stripTrailingZeros()
                .toPlainString();
    }
}
