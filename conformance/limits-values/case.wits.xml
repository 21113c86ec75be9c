<?xml version="1.0" encoding="UTF-8"?>
<!-- The limits on texts, lists and facts. Values are traced only at the end, since they grow huge. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <FactType Name="seen"><Parameter Name="n" Type="Int"/></FactType>
  <Tree Name="Text">
    <Variable Name="text" Type="String" Default="x"/>
    <Set Variable="text" Value="text + text"/>
  </Tree>
  <Tree Name="Items">
    <Variable Name="list" Type="Int[]" Default="1"/>
    <Selector><Set Variable="list" Value="list + list"/><Log Message="{list.size()}"/></Selector>
  </Tree>
  <Tree Name="Texts">
    <Variable Name="list" Type="String[]" Default="ten letter"/>
    <Selector><Set Variable="list" Value="list + list"/><Log Message="{list.size()}"/></Selector>
  </Tree>
  <Tree Name="Hoards">
    <Variable Name="list" Type="String[]" Default="a text that is exactly fifty characters in length."/>
    <Set Variable="list" Value="list + list" When="list.size() &lt; 16384"/>
  </Tree>
  <Tree Name="Facts">
    <Variable Name="n" Type="Int"/>
    <Selector>
      <Sequence><AddFact Fact="seen" n="{n}"/><Set Variable="n" Value="n + 1"/></Sequence>
      <Log Message="{n}"/>
    </Selector>
  </Tree>
</Wits>
