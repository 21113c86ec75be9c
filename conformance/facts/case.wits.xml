<?xml version="1.0" encoding="UTF-8"?>
<!-- Facts. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <FactType Name="stocks">
    <Parameter Name="shop" Type="Target"/>
    <Parameter Name="item" Type="String" Default="bread"/>
    <Parameter Name="price" Type="Int"/>
  </FactType>
  <FactType Name="alarm" Scope="Team"><Parameter Name="level" Type="Int"/></FactType>
  <Tree Name="Main">
    <Variable Name="shop" Type="Target"/>
    <Variable Name="price" Type="Int"/>
    <Sequence>
      <AddFact Fact="stocks" shop="{entity('bob')}" price="5"/>
      <AddFact Name="Known" Fact="stocks" shop="{entity('bob')}" price="5"/>
      <AddFact Fact="stocks" shop="1, 2" price="3"/>
      <AddFact Fact="stocks" shop="1, 2" item="milk"/>
      <FindFact Name="Oldest" Fact="stocks" item="bread" shopInto="{shop}"/>
      <FindFact Name="Cheap" Fact="stocks" shopInto="{shop}" priceInto="{price}" That="price &lt; 4"/>
      <RemoveFact Fact="stocks" shop="1, 2"/>
      <AddFact Fact="alarm" level="2"/>
      <Wait Duration="0.1s"/>
      <FindFact Name="Gone" Fact="stocks"/>
    </Sequence>
  </Tree>
  <Tree Name="Listens"><FindFact Fact="alarm" level="2"/></Tree>
</Wits>
