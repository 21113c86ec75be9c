package dev.wits.schema.declaration;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.text.Spelling;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The jobs of a project: the behaviours that each {@code Run} with an expression may run.
 *
 * @param all every behaviour that is given as a value; none if there is no such {@code Run}
 * @param reaching those that the files bring to each expression, by its {@link #keyOf key}
 */
public record Jobs(List<Job> all, Map<String, List<Job>> reaching) {
    static final Jobs NONE = new Jobs(List.of(), Map.of());

    /** A behaviour, and where it is given as a value. */
    public record Job(BehaviorDeclaration behavior, Location given) {
        /** Finds one of its parameters, in any letter case. */
        public Optional<Parameter> parameter(String name) {
            return Spelling.find(name, behavior.parameters(), Parameter::name);
        }

        @Override
        public String toString() {
            return behavior.name() + " (given as a value at " + given + ")";
        }
    }

    /** Tells whether an element is a {@code Run} whose behaviour an expression chooses. */
    public static boolean areRunBy(Element element) {
        return element.is(TreeNodes.RUN) && Expressions.isBraced(element.value("Behavior"));
    }

    /** Returns the names of the arguments that are written on a {@code Run}. */
    public static List<String> argumentsOf(Element run) {
        Stream<String> attributes = run.attributes().stream()
                .filter(attribute -> !attribute.isForeign())
                .map(Attribute::name)
                .filter(name -> AttributeType.find(TreeNodes.RUN.attributes(), name)
                                .isEmpty()
                        && AttributeType.find(run.attributesFromParent(), name).isEmpty());
        return Stream.concat(attributes, run.children(Parts.ARGUMENT).stream().map(each -> each.value("Name")))
                .toList();
    }

    /** One expression has the same jobs all through a definition. So the key also fits a file that is being edited. */
    public static String keyOf(Element run) {
        return NodeIds.definitionOf(run).value("Name") + run.value("Behavior").strip();
    }

    /**
     * Returns the jobs of an element, if it runs any. Where the files bring none, the game must, and so they are those
     * that have a parameter for each of its arguments.
     */
    public List<Job> of(Element run) {
        if (!areRunBy(run)) {
            return List.of();
        }
        if (areKnownAt(run)) {
            return reaching.getOrDefault(keyOf(run), List.of());
        }
        List<String> arguments = argumentsOf(run);
        return all.stream()
                .filter(job ->
                        arguments.stream().allMatch(name -> job.parameter(name).isPresent()))
                .toList();
    }

    /** Tells whether the files bring any behaviour to a {@code Run}. */
    public boolean areKnownAt(Element run) {
        return !reaching.getOrDefault(keyOf(run), List.of()).isEmpty();
    }

    /** Returns the parameters of its jobs, each name once. None is required, since that is for each job to say. */
    List<AttributeType> parametersOf(Element run) {
        List<Job> jobs = of(run);
        return jobs.stream()
                .flatMap(job -> job.behavior().parameters().stream())
                .map(parameter -> parameter.name().toLowerCase(Locale.ROOT))
                .distinct()
                .flatMap(name -> strictest(jobs, name).flatMap(job -> job.parameter(name)).stream())
                .map(parameter -> optional(parameter.attribute()))
                .toList();
    }

    /** Returns the job by whose parameter an argument is read: one that writes to it, or else has the narrowest type. */
    public static Optional<Job> strictest(List<Job> jobs, String name) {
        List<Parameter> rivals =
                jobs.stream().flatMap(job -> job.parameter(name).stream()).toList();
        return jobs.stream()
                .filter(job -> job.parameter(name).isPresent())
                .min(Comparator.comparingInt(job -> leniency(job.parameter(name).orElseThrow(), rivals)));
    }

    private static int leniency(Parameter parameter, List<Parameter> rivals) {
        if (parameter.isOutput()) {
            return 0;
        }
        return rivals.stream().allMatch(rival -> rival.type().accepts(parameter.type())) ? 1 : 2;
    }

    private static AttributeType optional(AttributeType it) {
        return AttributeType.of(it.name(), it.form(), it.type(), it.help())
                .byDefault(it.defaultText())
                .in(it.unit())
                .between(it.range().min(), it.range().max())
                .naming(it.names());
    }
}
