package dev.wits.schema.check;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.expression.DecimalCommas;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.NameLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The rules of the steps that replay a game, for one test. */
final class ReplayRules {
    private static final Pattern MEMORY = Pattern.compile("(Cooldown|Once|Semaphore) (Team|World) (key|at) .*");
    private static final Pattern DECISION = Pattern.compile("(run|enter|choose|call|start):.+");
    private static final List<ElementType> MAY_WAIT =
            List.of(TestSteps.SET, TestSteps.ENTITY, TestSteps.OUTPUT, TestSteps.DURING);
    private static final List<Namespace> CALLED = List.of(
            Namespace.ACTION,
            Namespace.CONDITION,
            Namespace.FUNCTION,
            Namespace.CONSIDERATION,
            Namespace.FILTER,
            Namespace.TARGET);

    private final Declarations declarations;
    private final Findings findings;
    private boolean begun;
    private boolean waiting;

    ReplayRules(Declarations declarations, Findings findings) {
        this.declarations = declarations;
        this.findings = findings;
    }

    /** Checks the next step, given the entities that have been placed before it. */
    void check(CheckedNode step, Set<String> entities) {
        boolean ticks = step.is(TestSteps.TICK) || step.is(TestSteps.ADVANCE) || step.is(TestSteps.EXPECT_DECISION);
        if (waiting && !ticks && !MAY_WAIT.contains(step.type()) && !step.is(Parts.COMMENT)) {
            findings.add(step.error(
                    "only Set, Entity and Output can stand between During and its Tick; move this above the During"));
        }
        if (step.is(TestSteps.RESUME) && begun) {
            findings.add(step.error("a test can resume only once, before it ticks; move this up, or remove it"));
        } else if (step.is(TestSteps.OUTPUT)) {
            checkType(step, "action or condition type", List.of(Namespace.ACTION, Namespace.CONDITION));
        } else if (step.is(TestSteps.DURING)) {
            checkType(step, "type", CALLED);
        } else if (step.is(TestSteps.ANSWER)) {
            checkAnswer(step, entities);
        } else if (step.is(TestSteps.REMEMBER)) {
            checkMemory(step);
        } else if (step.is(TestSteps.EXPECT_DECISION)) {
            checkDecisions(step);
        }
        begun |= ticks || step.is(TestSteps.RESUME);
        waiting = step.is(TestSteps.DURING) || (waiting && MAY_WAIT.contains(step.type()));
    }

    private void checkType(CheckedNode step, String noun, List<Namespace> namespaces) {
        String name = step.text("Type");
        List<String> known = new ArrayList<>();
        namespaces.forEach(namespace -> declarations.types(namespace).forEach(type -> known.add(type.name())));
        if (!name.isEmpty() && known.stream().noneMatch(name::equalsIgnoreCase)) {
            findings.add(
                    step.element().locationOf("Type"),
                    BadValue.missing(0, noun, name, known, "declare it, or check its name"));
        }
    }

    private void checkAnswer(CheckedNode step, Set<String> entities) {
        Location gives = step.element().locationOf("Gives");
        MockAnswers.Kind kind = MockAnswers.kindOf(step, declarations).orElse(null);
        if (step.text("Type").isEmpty() != step.isWritten("About")) {
            findings.add(step.error("an answer is to one question; give it either Type or About"));
        } else if (kind == null && !step.text("Type").isEmpty()) {
            findings.add(step.error(
                    "Type",
                    "the game has no consideration, filter, target, or function that gives a number, a target or a behaviour, named "
                            + Spelling.quote(step.text("Type")) + "; check its name, or use Mock"));
        } else if (kind != null && !step.text("Gives").isEmpty()) {
            DecimalCommas commas =
                    new DecimalCommas(step.text("Gives"), other -> MockAnswers.read(other, kind, declarations.space()));
            try {
                List<List<Object>> answers = MockAnswers.read(step.text("Gives"), kind, declarations.space());
                if (kind == MockAnswers.Kind.BEHAVIOR) {
                    checkBehaviors(answers);
                } else {
                    checkNames(answers, entities);
                }
                commas.doubtAboutPositions().ifPresent(doubt -> findings.add(doubt.warning(index -> gives)));
            } catch (BadValue bad) {
                findings.add(gives, commas.explain(bad));
            }
        }
    }

    private void checkBehaviors(List<List<Object>> answers) throws BadValue {
        List<String> known =
                declarations.behaviors().stream().map(BehaviorDeclaration::name).toList();
        for (Object item : answers.stream().flatMap(List::stream).toList()) {
            if (!known.contains(item.toString())) {
                throw BadValue.missing(0, "behaviour", item.toString(), known, "check its name");
            }
        }
    }

    private static void checkNames(List<List<Object>> answers, Set<String> entities) throws BadValue {
        for (Object item : answers.stream().flatMap(List::stream).toList()) {
            if (item instanceof String name && !name.equals("self") && !entities.contains(name)) {
                throw StepRules.unplaced(name, entities);
            }
        }
    }

    private void checkMemory(CheckedNode step) {
        String memory = step.text("Memory");
        if (!memory.isEmpty() && !MEMORY.matcher(memory).matches()) {
            findings.add(step.error(
                    "Memory",
                    Spelling.quote(memory) + " is not a shared memory; write Cooldown, Once or Semaphore, then Team or"
                            + " World, then key and its Key"));
        }
    }

    private void checkDecisions(CheckedNode step) {
        NameLists.names(step.text("Is")).stream()
                .filter(decision -> !DECISION.matcher(decision).matches())
                .findFirst()
                .ifPresent(wrong -> findings.add(step.error(
                        "Is",
                        Spelling.quote(wrong) + " is not a decision; write run: before a branch's name, enter: before"
                                + " a state's, or choose: before an option's")));
    }
}
