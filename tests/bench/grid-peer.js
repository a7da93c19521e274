// Runs in the benchmark's page, after Papa Parse and AG Grid: the usual way to show a CSV file.
const bytes = await (await fetch("big.csv")).arrayBuffer();
const { data, meta } = Papa.parse(new TextDecoder().decode(bytes), {
  header: true,
  dynamicTyping: true,
  skipEmptyLines: true,
});
window.peer = agGrid.createGrid(document.getElementById("grid"), {
  rowData: data,
  rowHeight: 26,
  columnDefs: meta.fields.map((field) => ({ field, width: 85, editable: true })),
});
