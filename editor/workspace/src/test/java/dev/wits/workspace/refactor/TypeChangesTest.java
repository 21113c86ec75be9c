package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.declaration.Declarations;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.form.PaletteEntry;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeChangesTest {
    private static final String PALETTE = """
            <Wits>
              <ActionType Name="Walk"><Parameter Name="To" Type="Target"/><Parameter Name="Speed" Type="Float"/><Parameter Name="Name" Type="String"/></ActionType>
              <ActionType Name="Flee"><Parameter Name="Speed" Type="Float"/><Parameter Name="To" Type="Bool"/></ActionType>
              <ConditionType Name="Sees"/>
            </Wits>""";

    @TempDir
    Path folder;

    private String changed(String node, String type) throws IOException {
        String start = "<Wits><Tree Name='T'><Random>";
        Bench bench = new Bench(folder, start + node + "</Random></Tree></Wits>", PALETTE);
        Declarations declarations = bench.project().declarations();
        PaletteEntry entry = PaletteEntry.allOf(declarations).stream()
                .filter(each -> each.name().equals(type))
                .findFirst()
                .orElseThrow();
        bench.workspace.apply(TypeChanges.change(Address.of(bench.at(node)), entry, declarations));
        return bench.text().substring(start.length(), bench.text().indexOf("</Random>"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Sequence Name='n' Id='i' When='true' Weight='2' Reactive='true' Memory='true'><Comment>c</Comment><Chance/></Sequence> | Choose | <Choose Name='n' Id='i' When='true' Weight='2' Reactive='true'><Comment>c</Comment><Chance/></Choose>
            <Wait Duration='1s' odd='kept'/> | Timeout | <Timeout Duration='1s' odd='kept'/>
            <Action Type='Walk' To='1, 2' Speed='3' Name='n'><Argument Name='Name'>x</Argument></Action> | Flee | <Action Type='Flee' Speed='3' Name='n'/>
            <Condition That='true'/> | Sees | <Condition Type='Sees'/>
            <Condition Type='Sees'/> | Condition | <Condition/>
            <Action Type='Flee' Speed='3'/> | Condition | <Condition/>
            <Trap That='true'/> | Condition | <Condition That='true'/>
            <Log Message='m'/> | T | <Run Behavior='T'/>
            """)
    void whatStillAppliesIsKept(String node, String type, String expected) throws IOException {
        assertThat(changed(node, type)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Sequence><Chance/><Chance/></Sequence> | Invert | holds only one node
            <Invert><Chance/></Invert> | Wait | holds no nodes
            <Service><Every><Chance/></Every></Service> | Repeat | no place for this node's Every
            <Pick><Target Type='Self'/></Pick> | Flee | no place for this node's Target
            <Script>return true</Script> | Log | no place for this script
            """)
    void nothingInsideIsEverLost(String node, String type, String why) {
        assertThatThrownBy(() -> changed(node, type))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining(why);
    }
}
