package dev.wits.schema.check;

import dev.wits.program.Parameter;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.Jobs.Job;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Checks the arguments of each {@code Run} with an expression against every behaviour that it may run. */
public final class JobRules {

    private final CheckedNode run;
    private final Element element;
    private final List<Job> jobs;
    private final Findings findings;

    private JobRules(CheckedNode run, List<Job> jobs, Findings findings) {
        this.run = run;
        this.element = run.element();
        this.jobs = jobs;
        this.findings = findings;
    }

    /**
     * Checks the elements of some files, and returns their definitions. An argument can be read only once its jobs are
     * known, and may itself bring further jobs. So the files that have any are read until nothing more is found.
     */
    public static List<CheckedNode> checkFiles(List<Element> roots, Declarations declarations, Findings findings) {
        Map<Element, List<CheckedNode>> byFile = new LinkedHashMap<>();
        Set<Element> withArguments = new HashSet<>();
        boolean hasJobs = false;
        for (Element root : roots) {
            List<Element> runs = root.descendants().filter(Jobs::areRunBy).toList();
            hasJobs |= !runs.isEmpty();
            if (runs.stream().anyMatch(run -> !Jobs.argumentsOf(run).isEmpty())) {
                withArguments.add(root);
            }
            byFile.put(
                    root,
                    ElementChecker.check(root, declarations, withArguments.contains(root) ? new Findings() : findings));
        }
        if (!hasJobs) {
            return definitionsIn(byFile);
        }
        Set<Jobs> seen = new HashSet<>();
        boolean isSettled;
        do {
            declarations.setJobs(JobFlow.through(definitionsIn(byFile), declarations));
            isSettled = withArguments.isEmpty() || !seen.add(declarations.jobs());
            for (Element root : withArguments) {
                byFile.put(root, ElementChecker.check(root, declarations, isSettled ? findings : new Findings()));
            }
        } while (!isSettled);
        List<CheckedNode> definitions = definitionsIn(byFile);
        for (CheckedNode node : TypedNode.allIn(definitions)) {
            if (Jobs.areRunBy(node.element()) && node.values().containsKey("Behavior")) {
                new JobRules(node, declarations.jobs().of(node.element()), findings).check(declarations.jobs());
            }
        }
        return definitions;
    }

    private static List<CheckedNode> definitionsIn(Map<Element, List<CheckedNode>> byFile) {
        return byFile.values().stream().flatMap(List::stream).toList();
    }

    /** Words why no job of a {@code Run} has a parameter. */
    static String unknownArgument(Element run, String name, List<String> known, Declarations declarations) {
        List<Job> jobs = declarations.jobs().of(run);
        if (jobs.isEmpty()) {
            return "no behaviour that is given as a Behavior value has a parameter for each of this Run's arguments, such as "
                    + Spelling.quote(name) + "; give one that has as the variable's Default, or remove the argument";
        }
        return mayRun(jobs, lacks(name)) + "; "
                + Spelling.advice(name, known, "add that Parameter, or remove the argument");
    }

    /** Says by which job's parameter an argument was read, if it is one of a {@code Run} with jobs. */
    static BadValue blame(Element element, AttributeType parameter, BadValue bad, Declarations declarations) {
        return Jobs.strictest(declarations.jobs().of(element), parameter.name())
                .filter(unused -> bad.missingName().isEmpty())
                .map(job -> mayRun(
                        List.of(job), declares(job.parameter(parameter.name()).orElseThrow())))
                .map(cause -> new BadValue(bad.index(), cause + ", and " + bad.problem(), bad.reason()))
                .orElse(bad);
    }

    private void check(Jobs all) {
        run.arguments().forEach(this::checkArgument);
        List<String> written = Jobs.argumentsOf(element);
        if (!written.isEmpty() || all.areKnownAt(element)) {
            jobs.stream()
                    .flatMap(job -> job.behavior().parameters().stream())
                    .filter(parameter -> parameter.attribute().required())
                    .map(Parameter::name)
                    .distinct()
                    .filter(name -> Spelling.closest(name, written).isEmpty()
                            && written.stream().noneMatch(name::equalsIgnoreCase))
                    .forEach(name -> reportMissing(name, !written.isEmpty()));
        }
    }

    private void checkArgument(String name, Expr value) {
        Location at = element.argument(name).map(Element::location).orElseGet(() -> element.locationOf(name));
        List<Job> lacking = jobsWhere(name, Optional::isEmpty);
        if (!lacking.isEmpty()) {
            findings.add(
                    at.error(mayRun(lacking, lacks(name)) + "; add that Parameter, remove the argument, " + orApart()));
        }
        List<Job> refusing =
                jobsWhere(name, found -> found.isPresent() && !found.get().takes(value));
        if (!refusing.isEmpty()) {
            Parameter parameter = refusing.get(0).parameter(name).orElseThrow();
            String problem = parameter.type().equals(value.type())
                    ? "whose " + parameter.name() + " must be "
                            + parameter.attribute().range() + "; change the argument, "
                    : declares(parameter) + ", but this is " + value.type().withArticle()
                            + "; give the parameter one type in all of them, ";
            findings.add(at.error(mayRun(refusing, problem) + orApart()));
        }
    }

    /** Returns the way to keep a job from this {@code Run}, which depends on where its jobs come from. */
    private String orApart() {
        Expr chooser = run.value("Behavior");
        if (chooser instanceof Expr.Call call) {
            return "or name the behaviour in place of " + call.function().name() + "()";
        }
        return chooser instanceof Expr.Apply apply && apply.operation() == Operation.CHOOSE
                ? "or give each behaviour a Run of its own"
                : "or keep that behaviour in a variable that this Run does not read";
    }

    /** With no arguments at all, a job runs all the same. */
    private void reportMissing(String name, boolean isError) {
        List<Job> needing = jobsWhere(
                name, found -> found.isPresent() && found.get().attribute().required());
        String message =
                mayRun(needing, "which needs " + name) + "; add " + name + "=\"...\", or give the parameter a Default";
        findings.add((isError ? run.error(message) : run.warning(message)).because(new FindingCause.Omitted(name)));
    }

    private List<Job> jobsWhere(String parameter, Predicate<Optional<Parameter>> test) {
        return jobs.stream().filter(job -> test.test(job.parameter(parameter))).toList();
    }

    private static String mayRun(List<Job> jobs, String problem) {
        String others = jobs.size() == 1 ? "" : jobs.size() + " behaviours that do not fit, such as ";
        return "this may run " + others + jobs.get(0) + ", " + problem;
    }

    private static String lacks(String name) {
        return "which has no parameter " + Spelling.quote(name);
    }

    private static String declares(Parameter parameter) {
        return "whose " + parameter.name() + " is " + parameter.type().withArticle();
    }
}
