import type { Recipe } from '../../scripts/recipe.js';

// Model-written: everyday words and common terms, most of which the treebank's news lacks.
export default {
  compounds: `
    an_sinh anh_hùng anh_đào ba_lan ba_lô binh_sĩ biên_soạn biến_chứng biến_đổi biển_đông biểu_diễn biểu_tượng
    biểu_đồ biện_pháp biệt_thự bài_giảng bài_hát bàn_phím bàn_thắng bác_sĩ bán_buôn bán_dẫn bán_kết bán_lẻ bán_đảo
    bánh_chưng bánh_mì báo_chí báo_cáo bãi_biển béo_phì bê_tông bình_đẳng bóng_chuyền bóng_rổ bóng_đá băng_thông
    bơi_lội bạn_đọc bạo_lực bản_chất bản_quyền bản_sắc bản_đồ bảo_dưỡng bảo_hiểm bảo_hành bảo_hộ bảo_mật bảo_quản
    bảo_trì bảo_tàng bảo_tồn bảo_vệ bất_động_sản bầu_cử bằng_chứng bằng_cấp bền_vững bệnh_lý bệnh_nhân bệnh_tật
    bệnh_viện bị_can bị_cáo bối_cảnh bồ_đào_nha bộ_nhớ bộ_phim bộ_trưởng bờ_biển bức_tranh bức_xạ ca_khúc ca_sĩ
    canh_tác cao_nguyên cao_su cao_tuổi cao_tốc cao_đẳng chi_nhánh chi_phí chi_tiêu chiến_dịch chiến_lược
    chiến_thuật chiến_thắng chiến_tranh chiến_trường chu_kỳ chung_cư chung_kết chuyên_gia chuyên_môn chuyên_nghiệp
    chuyên_ngành chuyển_đổi chân_không châu_lục châu_mỹ châu_phi châu_á châu_âu chính_phủ chính_quyền chính_sách
    chính_trị chú_thích chăn_nuôi chương_trình chất_liệu chất_lượng chất_thải chẩn_đoán chế_độ chỉ_số chỉ_thị
    chỉ_tiêu chỗ_ở chủ_nghĩa chủ_quyền chủ_trương chủ_tịch chủ_đề chức_năng chứng_chỉ chứng_khoán con_người con_số
    cung_cấp cung_cầu cung_ứng cà_phê cài_đặt cá_nhân cách_mạng cân_bằng câu_hỏi câu_lạc_bộ cây_trồng cô_dâu cô_giáo
    côn_trùng công_bằng công_chúng công_cộng công_cụ công_dân công_giáo công_nghiệp công_nghệ công_suất công_thức
    công_trình công_viên công_việc công_đoàn căn_hộ căng_thẳng cơ_bản cơ_bắp cơ_chế cơ_cấu cơ_học cơ_hội cơ_khí
    cơ_quan cơ_sở cơ_thể cư_dân cường_độ cạnh_tranh cải_cách cải_thiện cải_tiến cảm_biến cảm_hứng cảm_xúc cảng_biển
    cảnh_quan cấp_cứu cấu_hình cấu_trúc cấu_tạo cần_cẩu cần_thơ cầu_lông cầu_thủ cập_nhật cổ_phiếu cổ_phần cổ_tức
    cổ_vật cổ_đông cổ_động_viên cộng_đồng cờ_vua cứu_hộ cứu_trợ cử_nhân cử_tri cửa_hàng cửu_long danh_từ di_cư
    di_sản di_truyền di_tích di_động dinh_dưỡng diễn_viên diễn_đàn diện_tích doanh_nghiệp doanh_nhân doanh_số
    doanh_thu du_học du_khách du_lịch dung_lượng duy_trì dân_chủ dân_cư dân_gian dân_số dân_sự dân_tộc dây_chuyền
    dòng_họ dòng_điện dược_liệu dược_phẩm dạ_dày dầu_khí dầu_mỏ dệt_may dịch_bệnh dịch_vụ dữ_liệu dự_báo dự_kiến
    dự_phòng dự_thảo dự_trữ dự_án dự_đoán ghi_chú gia_cầm gia_súc gia_vị giai_đoạn giao_diện giao_dịch giao_thông
    giao_thức giao_tiếp giá_cả giá_thành giá_trị giám_sát giáo_dục giáo_sư giáo_trình giáo_viên giả_thuyết giải_pháp
    giải_thưởng giải_trí giải_đấu giảng_dạy giảng_viên giấc_ngủ giới_tính hang_động hiến_pháp hiện_tượng hiện_vật
    hiệp_hội hiệp_định hiệp_ước hiệu_lực hiệu_năng hiệu_quả hiệu_suất hiệu_ứng hoa_kỳ hoang_dã hoàng_đế hoạt_hình
    huy_chương huyết_áp huấn_luyện_viên hà_lan hà_nội hàm_lượng hàm_số hàn_quốc hàng_hóa hàng_không hành_chính
    hành_khách hành_lang hành_lý hành_tinh hành_trình hành_vi hâm_mộ hình_dạng hình_học hình_phạt hình_sự hình_thành
    hình_thức hình_ảnh hòa_bình hóa_chất hóa_học hóa_thạch hóa_đơn hô_hấp hôn_nhân hạ_long hạ_lưu hạ_tầng hạn_hán
    hạnh_phúc hạt_nhân hạt_điều hải_phòng hải_quan hải_quân hải_sản hậu_cần hậu_quả hậu_vệ hệ_sinh_thái hệ_thống
    hệ_điều_hành họa_sĩ học_bổng học_giả học_kỳ học_máy học_phí học_sinh học_thuật học_tập học_viên học_viện
    hồ_chí_minh hồ_tiêu hồi_giáo hộ_chiếu hội_an hội_chứng hội_họa hội_nghị hội_nhập hội_thảo hội_đồng hợp_chất
    hợp_kim hợp_tác hợp_tác_xã hợp_đồng hữu_cơ khoa_học khoáng_chất khoáng_sản khoảng_cách khu_vực khuyến_mãi
    khuyết_tật khách_hàng khách_sạn khái_niệm khán_giả kháng_chiến kháng_sinh kháng_thể khí_hậu khí_quyển khí_thải
    khí_tượng khí_đốt không_gian không_khí không_quân khả_năng khảo_cổ khảo_sát khối_lượng khởi_nghiệp khởi_nghĩa
    khủng_bố khủng_hoảng kim_cương kim_loại kim_ngạch kinh_nghiệm kinh_tế kiến_nghị kiến_thức kiến_trúc kiểm_soát
    kiểm_thử kiểm_toán kiểm_tra kích_thước ký_sinh_trùng kế_hoạch kế_toán kết_cấu kết_nối kết_quả kịch_bản kỳ_thi
    kỷ_luật kỷ_lục kỷ_nguyên kỷ_niệm kỹ_năng kỹ_sư kỹ_thuật kỹ_thuật_số linh_kiện liên_bang liên_hợp_quốc liên_kết
    liên_lạc liên_minh luận_văn luận_án luật_sư ly_hôn làng_nghề lâm_nghiệp lây_nhiễm lãi_suất lãnh_thổ lãnh_đạo
    lúa_gạo lý_do lý_thuyết lĩnh_vực lũ_lụt lưu_lượng lưu_trữ lưu_vực lương_thực lưới_điện lượng_tử lạm_phát
    lập_pháp lập_trình lễ_hội lịch_sử lối_sống lỗ_hổng lộ_trình lợi_nhuận lợi_thế lợi_ích lục_địa lừa_đảo ma_trận
    mang_thai minh_bạch minh_họa miễn_dịch màn_hình màu_sắc máy_bay máy_chủ máy_móc máy_tính máy_ảnh mã_hóa mã_nguồn
    mã_độc mê_kông món_ăn mô_hình mô_phỏng mô_tả môi_trường mùa_giải mùa_vụ mạch_máu mạng_lưới mầm_non mật_khẩu
    mật_mã mật_độ mặt_bằng mặt_hàng mặt_trăng mặt_trời mục_tiêu mục_đích mức_độ mực_nước mỹ_phẩm mỹ_thuật nghi_lễ
    nghiên_cứu nghĩa_vụ nghề_nghiệp nghệ_nhân nghệ_sĩ nghệ_thuật nghỉ_dưỡng nghị_quyết nghị_sĩ nghị_viện nghị_định
    ngoại_giao ngoại_hối ngoại_ngữ ngoại_tệ nguy_cơ nguyên_liệu nguyên_lý nguyên_nhân nguyên_tắc nguyên_tố nguyên_tử
    nguồn_gốc nguồn_lực ngân_hàng ngân_sách ngôi_sao ngôn_ngữ ngư_dân ngư_nghiệp người_dân người_dùng ngập_mặn
    ngữ_pháp nha_trang nhiên_liệu nhiếp_ảnh nhiễm_mặn nhiễm_sắc_thể nhiễm_trùng nhiệm_kỳ nhiệm_vụ nhiệt_điện
    nhiệt_độ nhu_cầu nhà_ga nhà_hàng nhà_kính nhà_máy nhà_nước nhà_thầu nhà_thờ nhà_xuất_bản nhà_xưởng nhà_ở
    nhân_chứng nhân_loại nhân_lực nhân_quyền nhân_sự nhân_tạo nhân_viên nhân_vật nhược_điểm nhạc_cụ nhạc_sĩ
    nhận_diện nhận_dạng nhận_thức nhập_cư nhập_khẩu nhật_bản nuôi_trồng nâng_cấp nông_dân nông_nghiệp nông_sản
    nông_thôn núi_lửa năm_mới năng_lượng năng_lực năng_suất nơ_ron nơi_ở nước_biển nước_mắm nước_ngoài nước_ngầm
    nước_ngọt nước_thải nạn_nhân nền_tảng nỗ_lực nội_dung nội_thất nội_địa phiên_bản phong_cách phong_kiến
    phong_trào phong_tục phá_sản pháp_luật pháp_lý phát_minh phát_thanh phát_thải phân_bón phân_loại phân_phối
    phân_tích phân_tử phòng_khám phóng_sự phù_sa phú_quốc phúc_lợi phương_pháp phương_thức phương_tiện phương_trình
    phương_án phản_ứng phần_cứng phần_mềm phẫu_thuật phật_giáo phổ_thông phụ_huynh phụ_kiện phụ_nữ phụ_tùng phục_hồi
    quan_sát quan_điểm quy_chế quy_hoạch quy_luật quy_mô quy_trình quy_tắc quy_định quyền_lợi quyền_lực quá_khứ
    quá_trình quân_sự quân_đội quản_lý quản_trị quảng_bá quảng_cáo quần_chúng quần_vợt quần_đảo quốc_gia quốc_hội
    quốc_lộ quốc_phòng quốc_tế quốc_tịch quỹ_đạo rau_củ riêng_tư rác_thải rủi_ro sa_mạc san_hô sinh_hoạt sinh_học
    sinh_sản sinh_thái sinh_viên sinh_vật siêu_thị so_sánh suy_thoái sách_giáo_khoa sáng_chế sáng_kiến sáng_lập
    sáng_tác sáng_tạo sáp_nhập sân_bay sân_khấu sân_vận_động sóng_thần sơ_sinh sơ_đồ sạt_lở sản_lượng sản_phẩm
    sản_xuất sầu_riêng số_hóa số_liệu số_lượng sốt_rét sốt_xuất_huyết sở_hữu sức_khỏe sự_cố sự_kiện sự_nghiệp
    sự_thật tai_nghe tai_nạn thai_nhi tham_nhũng tham_quan tham_số than_đá thanh_khoản thanh_long thanh_niên
    thanh_toán thi_công thiên_hà thiên_nhiên thiên_tai thiên_thạch thiên_văn thiết_bị thiết_kế thiếu_nhi thiếu_niên
    thiểu_số thiệt_hại thu_hoạch thu_nhập thung_lũng thuật_ngữ thuật_toán thuế_quan thuế_suất thuộc_địa thành_phần
    thành_phố thành_tích thành_tựu thành_viên thách_thức thái_bình_dương thái_lan thâm_hụt thí_nghiệm thí_sinh
    thích_ứng thói_quen thông_báo thông_minh thông_số thông_tin thông_tư thông_điệp thư_viện thương_hiệu thương_mại
    thường_trú thượng_nguồn thạc_sĩ thất_nghiệp thần_kinh thẩm_phán thẩm_quyền thập_kỷ thặng_dư thẻ_nhớ thế_giới
    thế_hệ thế_kỷ thể_chế thể_dục thể_loại thể_thao thể_tích thị_phần thị_thực thị_trường thỏa_thuận thống_kê
    thống_nhất thời_sự thời_tiết thời_trang thụy_sĩ thụy_điển thủ_công thủ_môn thủ_tướng thủ_tục thủ_đô thủy_lợi
    thủy_sản thủy_điện thứ_trưởng thức_ăn thử_nghiệm thực_dân thực_nghiệm thực_phẩm thực_vật thực_đơn tim_mạch
    tin_học tin_nhắn tin_tặc tin_tức tiêm_chủng tiêu_chuẩn tiêu_chí tiêu_cực tiêu_dùng tiêu_hóa tiêu_thụ tiến_hóa
    tiến_sĩ tiến_độ tiếng_anh tiếng_nói tiếp_thị tiết_kiệm tiềm_lực tiềm_năng tiền_gửi tiền_lương tiền_tệ tiền_vệ
    tiền_đạo tiểu_học tiểu_thuyết tiểu_đường tiện_ích toàn_cầu toán_học trang_bị trang_phục trang_trại trang_web
    tranh_chấp tri_thức triết_học triều_tiên triều_đại triển_lãm triển_vọng triệu_chứng trung_học trung_quốc
    trung_đông truy_cập truy_vấn truyền_hình truyền_nhiễm truyền_thuyết truyền_thông truyền_thống truyền_tải
    trách_nhiệm trái_cây trái_phiếu trái_đất trình_duyệt trình_độ trí_nhớ trí_thức trí_tuệ trò_chơi trường_học
    trải_nghiệm trầm_cảm trận_đấu trẻ_em trọng_lượng trọng_tài trồng_trọt trợ_cấp trợ_lý trụ_sở trừng_phạt trữ_lượng
    trực_tuyến tuyển_dụng tuyển_sinh tuyệt_chủng tuổi_thọ tài_chính tài_khoản tài_liệu tài_nguyên tài_năng tài_sản
    tài_trợ tài_xế tàu_hỏa tàu_điện tác_dụng tác_giả tác_hại tác_phẩm tác_động tái_chế tái_tạo tâm_lý tây_ban_nha
    tây_nguyên tên_lửa tìm_kiếm tình_nguyện tích_cực tích_hợp tín_chỉ tín_dụng tín_hiệu tín_ngưỡng tính_chất
    tính_năng tính_từ tòa_nhà tòa_án tôn_giáo tăng_trưởng tư_duy tư_liệu tư_nhân tư_pháp tư_tưởng tư_vấn tương_lai
    tương_tác tưới_tiêu tạp_chí tấn_công tần_suất tần_số tập_quán tập_đoàn tế_bào tị_nạn tốc_độ tốt_nghiệp tồn_tại
    tổng_thống tội_phạm tứ_kết từ_khóa từ_ngữ từ_thiện từ_trường từ_vựng từ_điển tử_vong tự_do tự_nhiên tự_động
    tự_động_hóa tỷ_giá tỷ_lệ tỷ_số tỷ_trọng ung_thư vai_trò vi_khuẩn vi_mạch vi_phạm vi_rút vi_sinh_vật viễn_thông
    việc_làm viện_trợ việt_nam vành_đai vòng_loại vô_địch văn_bản văn_hóa văn_học văn_minh văn_nghệ văn_phòng vũ_khí
    vũ_trụ vấn_đề vận_chuyển vận_hành vận_tải vận_tốc vận_động vận_động_viên vật_chất vật_liệu vật_lý vật_nuôi
    vật_tư vắc_xin vệ_sinh vệ_tinh vỉa_hè vị_thế xe_buýt xe_máy xe_tải xe_điện xe_đạp xi_măng xu_hướng xu_thế
    xung_đột xuất_bản xuất_khẩu xác_suất xác_thực xâm_nhập xây_dựng xã_hội xét_nghiệm xói_mòn xăng_dầu xử_lý y_học
    y_khoa y_tá y_tế yêu_cầu yếu_tố ánh_sáng áo_dài áp_lực áp_suất âm_nhạc âm_thanh ô_nhiễm ô_tô ùn_tắc ý_nghĩa
    ý_thức ý_tưởng đa_dạng điêu_khắc điền_kinh điều_chỉnh điều_dưỡng điều_hành điều_hòa điều_khiển điều_khoản
    điều_kiện điều_tra điều_trị điểm_đến điện_gió điện_lực điện_năng điện_thoại điện_từ điện_tử điện_áp điện_ảnh
    đà_lạt đà_nẵng đài_loan đàm_phán đào_tạo đái_tháo_đường đám_mây đánh_giá đô_thị đông_nam_á đơn_hàng đường_bộ
    đường_sắt đường_thủy đại_biểu đại_diện đại_dương đại_dịch đại_học đại_hội đại_lý đại_số đại_sứ đại_sứ_quán
    đại_tây_dương đạo_diễn đạo_đức đất_đai đấu_giá đấu_thầu đầu_ra đầu_tư đầu_vào đặc_sản đặc_trưng đặc_điểm đế_quốc
    đề_tài đề_án địa_chỉ địa_lý định_hướng định_luật định_lý định_lượng định_nghĩa định_vị đối_ngoại đối_thoại
    đối_thủ đối_tác đối_tượng đồ_họa đồ_thị đồ_uống đồng_bằng đồng_nghiệp đổi_mới độ_ẩm độc_giả độc_lập độc_quyền
    đội_tuyển động_cơ động_lực động_từ động_vật động_đất đột_biến đột_phá đột_quỵ đời_sống ưu_tiên ưu_điểm ưu_đãi
    ảnh_hưởng ấn_tượng ấn_độ ẩm_thực ứng_dụng ứng_viên`,
} satisfies Partial<Recipe>;
