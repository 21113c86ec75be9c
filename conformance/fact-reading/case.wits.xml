<?xml version="1.0" encoding="UTF-8"?>
<!-- Expressions that read facts, and a GOAP planner whose goal, preconditions and costs do. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <FactType Name="stocks">
    <Parameter Name="shop" Type="Target"/>
    <Parameter Name="item" Type="String"/>
    <Parameter Name="price" Type="Int"/>
  </FactType>
  <FactType Name="has" Scope="Team"><Parameter Name="item" Type="String"/></FactType>
  <Tree Name="Reads">
    <Sequence>
      <AddFact Fact="stocks" shop="{entity('bob')}" item="bread" price="5"/>
      <AddFact Fact="stocks" shop="1, 2" item="bread" price="3"/>
      <Log Message="{hasFact('stocks', item: 'milk')} {hasFact('stocks', shop: vector(1, 2), price: 3)} {countFacts('stocks')}"/>
      <Log Name="Oldest" Message="{findFact('stocks', item: 'bread').shop}"/>
      <Wait Duration="0.1s"/>
      <Log Name="Without bob" Message="{countFacts('stocks')} {findFact('stocks', item: 'bread').price}"/>
      <Log Name="None" Message="{findFact('stocks', item: 'milk').price}"/>
    </Sequence>
  </Tree>
  <Goap Name="Bakes" Budget="4">
    <Goal Name="Fed" That="hasFact('has', item: 'bread') &amp;&amp; !hasFact('has', item: 'flour')"/>
    <Step Name="Pick flowers"><Effects><AddFact Fact="has" item="rose"/></Effects></Step>
    <Step Name="Buy" Cost="{4 + countFacts('has', item: 'flour')}"><Effects><AddFact Fact="has" item="bread"/></Effects></Step>
    <Step Name="Bake" When="hasFact('has', item: 'flour')">
      <Wait Duration="0.1s"/>
      <Effects><RemoveFact Fact="has" item="flour"/><AddFact Fact="has" item="bread"/></Effects>
    </Step>
    <Step Name="Mill"><Effects><AddFact Fact="has" item="flour"/></Effects></Step>
  </Goap>
</Wits>
