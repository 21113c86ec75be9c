package dev.wits.workspace.testcapture;

import dev.wits.program.catalogue.TestSteps;
import dev.wits.protocol.message.TickRecord.Answer;
import dev.wits.protocol.message.TickRecord.Change;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes the steps that stand in for the game, and none for as long as those already written give the right answers. */
final class MockSteps {
    private final TapeValues spelling;
    private final SetupSteps setupSteps;
    private final Map<Question, Cycle> cycles = new HashMap<>();
    private final Map<String, Map<String, String>> outputs = new HashMap<>();

    private final Set<String> tickingChildren = new HashSet<>();

    private record Question(Answer.Source source, String name) {}

    /** The answers that a step gives, round and round, and how many it has given. */
    private record Cycle(List<String> answers, int given) {
        boolean foretells(List<String> next) {
            return IntStream.range(0, next.size())
                    .allMatch(i -> next.get(i).equals(answers.get((given + i) % answers.size())));
        }

        Cycle after(int more) {
            return new Cycle(answers, (given + more) % answers.size());
        }
    }

    MockSteps(TapeValues spelling, SetupSteps setupSteps) {
        this.spelling = spelling;
        this.setupSteps = setupSteps;
    }

    /** Returns the steps that go before a tick with these calls. Those that wait for a call come last. */
    List<ElementTemplate> steps(List<Answer> calls) {
        Map<Question, List<String>> asked = new LinkedHashMap<>();
        List<ElementTemplate> steps = new ArrayList<>();
        List<ElementTemplate> waiting = new ArrayList<>();
        for (Answer call : calls) {
            List<String> answers =
                    asked.computeIfAbsent(new Question(call.source(), call.name()), unused -> new ArrayList<>());
            answers.add(call.value());
            noteChildren(call);
            List<ElementTemplate> during =
                    new ArrayList<>(setupSteps.steps(call.changes(), Change.Kind.ENTITY, Change.Kind.VARIABLE));
            output(call).ifPresent(answers.size() == 1 ? steps::add : during::add);
            if (!during.isEmpty()) {
                String number = answers.size() == 1 ? "" : String.valueOf(answers.size());
                waiting.add(ElementTemplate.of(TestSteps.DURING)
                        .with("Type", call.name())
                        .with("Call", number));
                waiting.addAll(during);
            }
        }
        asked.forEach((question, answers) -> answer(question, answers).ifPresent(steps::add));
        steps.addAll(waiting);
        return steps;
    }

    /** A control needs a new mock whenever it begins or ceases to tick its children. */
    private void noteChildren(Answer call) {
        if (call.source() == Answer.Source.RESULT
                && (call.outputs().containsKey(Answer.TICK_CHILDREN)
                        ? tickingChildren.add(call.name())
                        : tickingChildren.remove(call.name()))) {
            cycles.remove(new Question(call.source(), call.name()));
        }
    }

    private Optional<ElementTemplate> output(Answer call) {
        Map<String, String> values = TapeValues.each(call.outputs(), spelling::attribute);
        values.remove(Answer.TICK_CHILDREN);
        if (call.source() != Answer.Source.RESULT || values.equals(outputs.getOrDefault(call.name(), Map.of()))) {
            return Optional.empty();
        }
        outputs.put(call.name(), values);
        return Optional.of(TapeValues.element(TestSteps.OUTPUT, Map.of("Type", call.name()), values));
    }

    private Optional<ElementTemplate> answer(Question question, List<String> answers) {
        Cycle cycle = cycles.get(question);
        if (cycle != null && cycle.foretells(answers)) {
            cycles.put(question, cycle.after(answers.size()));
            return Optional.empty();
        }
        List<String> pattern = patternOf(answers);
        cycles.put(question, new Cycle(pattern, 0).after(answers.size()));
        if (question.source() == Answer.Source.RESULT) {
            return Optional.of(ElementTemplate.of(TestSteps.MOCK)
                    .with("Type", question.name())
                    .with("Returns", String.join(" ", pattern))
                    .with("Repeat", pattern.size() > 1 ? "true" : "")
                    .with("TickChildren", tickingChildren.contains(question.name()) ? "true" : ""));
        }
        return Optional.of(ElementTemplate.of(TestSteps.ANSWER)
                .with(question.source() == Answer.Source.WORLD ? "About" : "Type", question.name())
                .with("Gives", String.join(" | ", pattern)));
    }

    /** Returns the shortest list that gives the answers when it is repeated a whole number of times. */
    private static List<String> patternOf(List<String> answers) {
        for (int length = 1; length < answers.size(); length++) {
            if (answers.size() % length == 0 && new Cycle(answers.subList(0, length), 0).foretells(answers)) {
                return answers.subList(0, length);
            }
        }
        return answers;
    }
}
