package dev.wits.runtime.plan.htn;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.Task;
import dev.wits.runtime.plan.ChainTable;
import dev.wits.runtime.plan.SearchReader;
import dev.wits.runtime.plan.SearchWriter;
import dev.wits.runtime.plan.htn.HtnAgenda.Strand;
import dev.wits.runtime.plan.htn.HtnAgenda.Todo;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The agendas of a paused search as plain values. They share most of what they have to do, and that is saved once. */
final class SavedAgendas {
    private SavedAgendas() {}

    static Function<HtnAgenda, List<?>> writer(Map<String, Object> saved, SearchWriter writer) {
        ChainTable<Todo> todos = new ChainTable<>(
                Todo::after,
                todo -> List.of(
                        writer.tasks(todo.items().stream().map(HtnNode::node).toList()),
                        todo.next(),
                        todo.values(),
                        writer.path(todo.descent())));
        saved.put("todos", todos.rows());
        Function<Strand, List<?>> plain =
                strand -> List.of(todos.numberOf(strand.todo()), strand.number(), strand.parent());
        return agenda -> List.of(
                Stream.ofNullable(agenda.strand()).map(plain).toList(),
                agenda.others().stream().map(plain).toList());
    }

    static Function<Object, HtnAgenda> reader(SearchReader reader, Map<Task, HtnNode> nodes) {
        List<Todo> todos = ChainTable.read(
                reader.list("todos"),
                (after, fields) -> new Todo(
                        ((List<?>) fields.get(0))
                                .stream()
                                        .map(number -> requireNonNull(nodes.get(reader.task(number))))
                                        .toList(),
                        (Integer) fields.get(1),
                        SearchReader.values(fields.get(2)),
                        reader.path(fields.get(3)),
                        after));
        return saved -> {
            List<?> both = (List<?>) saved;
            List<Strand> current = strands(both.get(0), todos);
            return new HtnAgenda(current.isEmpty() ? null : current.get(0), strands(both.get(1), todos));
        };
    }

    private static List<Strand> strands(Object saved, List<Todo> todos) {
        List<?> all = (List<?>) saved;
        return all.stream()
                .map(each -> (List<?>) each)
                .map(fields -> new Strand(
                        todos.get((Integer) fields.get(0)), (Integer) fields.get(1), (Integer) fields.get(2)))
                .toList();
    }
}
